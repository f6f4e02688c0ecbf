package io.github.stbench.core.agent;

import io.github.stbench.core.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The options that only a language model takes. Null leaves one at the model's default.
 *
 * @param reasoning its effort
 * @param textOnly whether it gets no pictures
 * @param baseUrl the server that it runs on
 * @param maxFrames the most pictures that go with one question to a chat model
 * @param memory the file that describes its memory server
 * @param compactAt the tokens at which its client summarises the conversation
 */
public record ModelOptions(
        @Nullable String reasoning,
        boolean textOnly,
        @Nullable String baseUrl,
        @Nullable Integer maxFrames,
        @Nullable String memory,
        @Nullable Integer compactAt) {
    public static final ModelOptions NONE = new ModelOptions(null, false, null, null);

    public ModelOptions {
        if (compactAt != null && compactAt < 1) {
            throw new BadInputException("the tokens to compact at must be 1 or more, not " + compactAt);
        }
    }

    public ModelOptions(
            @Nullable String reasoning, boolean textOnly, @Nullable String baseUrl, @Nullable Integer maxFrames) {
        this(reasoning, textOnly, baseUrl, maxFrames, null, null);
    }

    public ModelOptions withReasoning(@Nullable String effort) {
        return new ModelOptions(effort, textOnly, baseUrl, maxFrames, memory, compactAt);
    }
}
