package io.github.stbench.llm.chat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.github.stbench.core.json.Json;
import java.util.regex.Pattern;

/** Finds the answer in what a model wrote, which may have reasoning or a code fence around it. */
public final class ReplyAnswerParser {
    /** The answer comes last, and the longest list takes less than this. */
    private static final int SEARCHED_CHARS = 16_000;

    /** A chat template may supply the opening tag itself, and a reply may end before the closing one. */
    private static final Pattern THINKING =
            Pattern.compile("(?is)\\A.*(</think(ing)?>|\\[/THINK])|(<think(ing)?>|\\[THINK]).*");

    private ReplyAnswerParser() {}

    /** What the model said, without what it only thought. */
    public static String withoutThinking(String reply) {
        return THINKING.matcher(reply).replaceAll("");
    }

    /** The last JSON object that has a type; a missing node if there is none. */
    static JsonNode lastAnswerIn(String reply) {
        int first = Math.max(0, reply.length() - SEARCHED_CHARS);
        for (int brace = reply.lastIndexOf('{'); brace >= first; brace = reply.lastIndexOf('{', brace - 1)) {
            JsonNode found = leadingJson(reply.substring(brace));
            if (found.has("type")) {
                return found;
            }
        }
        return MissingNode.getInstance();
    }

    private static JsonNode leadingJson(String text) {
        try {
            return Json.MAPPER.readTree(text);
        } catch (JsonProcessingException notJson) {
            return MissingNode.getInstance();
        }
    }
}
