package io.github.stbench.episodes.judge;

import io.github.stbench.core.OptionValueParser;
import io.github.stbench.llm.chat.OpenAiServer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives an opinion on whether a command was carried out, without the exact checks. */
public interface Judge {
    String name();

    JudgeOpinion judge(JudgeInput input) throws Exception;

    /**
     * {@code rules} or {@code openai:MODEL}.
     *
     * @param baseUrl the model's server; null for OpenAI's own
     * @throws BadInputException if it is neither, or could not be called
     */
    static Judge named(String name, @Nullable String baseUrl) {
        if (name.strip().equalsIgnoreCase(NaiveReplyJudge.NAME)) {
            return new NaiveReplyJudge();
        }
        String[] parts = name.strip().split(":", 2);
        if (parts.length < 2 || !parts[0].equalsIgnoreCase("openai") || parts[1].isBlank()) {
            throw OptionValueParser.unknown("judge", name, List.of(NaiveReplyJudge.NAME, "openai:MODEL"));
        }
        OpenAiServer server = OpenAiServer.at(baseUrl);
        server.requireKey();
        return new ChatJudge(name, server.model(parts[1].strip(), null));
    }
}
