package io.github.stbench.core.agent;

import org.jspecify.annotations.Nullable;

/**
 * The options that only a language model takes. Null leaves one at the model's default.
 *
 * @param reasoning its effort
 * @param textOnly whether it gets no pictures
 * @param baseUrl the server that it runs on
 * @param maxFrames the most pictures that go with one question to a chat model
 */
public record ModelOptions(
        @Nullable String reasoning,
        boolean textOnly,
        @Nullable String baseUrl,
        @Nullable Integer maxFrames) {

    public static final ModelOptions NONE = new ModelOptions(null, false, null, null);

    public ModelOptions withReasoning(@Nullable String effort) {
        return new ModelOptions(effort, textOnly, baseUrl, maxFrames);
    }
}
