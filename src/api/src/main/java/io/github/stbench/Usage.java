package io.github.stbench;

import java.util.Map;

/**
 * The language-model tokens that one case took.
 *
 * @param models the tokens of each model, by the model's id
 */
public record Usage(Map<String, Tokens> models) {
    /** Copies the map. */
    public Usage {
        models = Map.copyOf(models);
    }

    /** No model was called. */
    public static Usage none() {
        return new Usage(Map.of());
    }

    /** One model was called. */
    public static Usage of(String model, Tokens tokens) {
        return new Usage(Map.of(model, tokens));
    }

    /**
     * Token counts.
     *
     * @param in all input, cache reads and writes included
     * @param cachedIn the input read from a cache
     * @param cacheWriteIn the input written to a cache
     * @param out all output, reasoning included
     */
    public record Tokens(long in, long cachedIn, long cacheWriteIn, long out) {}
}
