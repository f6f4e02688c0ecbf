package io.github.stbench.llm.scripted;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What the scripted model was sent.
 *
 * @param pictures the hash of each, in order
 * @param latest the text of the last tool result, or else of the last message
 */
public record Request(
        int bytes,
        List<String> pictures,
        List<String> tools,
        String latest,
        String effort,
        int mostOut,
        boolean guided) {

    static Request read(byte[] body) throws IOException {
        JsonNode json = Json.MAPPER.readTree(body);
        List<String> pictures = new ArrayList<>();
        List<String> tools = new ArrayList<>();
        collect(json, pictures, tools);
        List<JsonNode> turns = json.path(json.has("input") ? "input" : "messages")
                .valueStream()
                .toList();
        JsonNode latest = turns.stream()
                .flatMap(turn ->
                        Stream.concat(Stream.of(turn), turn.path("content").valueStream()))
                .filter(part -> Set.of("tool_result", "function_call_output")
                        .contains(part.path("type").asText()))
                .reduce((earlier, later) -> later)
                .orElse(turns.get(turns.size() - 1));
        String effort = json.has("reasoning_effort")
                ? json.get("reasoning_effort").asText()
                : json.findPath("effort").asText();
        return new Request(
                body.length,
                pictures,
                tools,
                words(latest).collect(joining("\n")),
                effort,
                json.path("max_completion_tokens").asInt(json.path("max_tokens").asInt()),
                json.toString().contains(Diary.GUIDE));
    }

    /** Pictures and tools lie at different depths in each of the three dialects. */
    private static void collect(JsonNode node, List<String> pictures, List<String> tools) {
        if (isPicture(node)) {
            String base64 = node.asText().substring(node.asText().indexOf(',') + 1);
            pictures.add(Sha256.hexOf(Base64.getDecoder().decode(base64)));
        }
        node.path("tools")
                .valueStream()
                .filter(tool -> !tool.has("tools"))
                .forEach(tool ->
                        tools.add(tool.path("name").asText(tool.path("type").asText())));
        node.forEach(child -> collect(child, pictures, tools));
    }

    private static Stream<String> words(JsonNode node) {
        if (node.isTextual()) {
            return isPicture(node) ? Stream.empty() : Stream.of(node.asText());
        }
        return node.valueStream().flatMap(Request::words);
    }

    private static boolean isPicture(JsonNode node) {
        return node.isTextual()
                && (node.asText().startsWith("/9j/") || node.asText().startsWith("data:image/"));
    }
}
