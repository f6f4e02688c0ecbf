package io.github.stbench.core.results;

import io.github.stbench.Usage;
import java.util.Map;
import java.util.Optional;

/**
 * Dollars for a million tokens. These are the base rates that the Python tool used in October 2026, without long-context
 * premiums, so a cost can be a lower bound.
 */
public record ModelPrices(double in, double cachedIn, double cacheWriteIn, double out) {
    private static final Map<String, ModelPrices> BY_MODEL = Map.of(
            "gpt-6-luna", new ModelPrices(0.1, 0.01, 0.125, 0.5),
            "gpt-6.1-sol", new ModelPrices(2.0, 0.1, 2.5, 10.0),
            "claude-haiku-4-5", new ModelPrices(1.0, 0.1, 1.25, 5.0),
            "claude-haiku-5-5", new ModelPrices(0.1, 0.01, 0.125, 0.5),
            "claude-sonnet-5-5", new ModelPrices(2.0, 0.2, 2.5, 10.0),
            "claude-opus-5-5", new ModelPrices(4.0, 0.2, 5.0, 20.0));

    public static Optional<ModelPrices> of(String model) {
        return Optional.ofNullable(BY_MODEL.get(model));
    }

    public double usdFor(Usage.Tokens tokens) {
        double fresh = (double) tokens.in() - tokens.cachedIn() - tokens.cacheWriteIn();
        return (fresh * in + tokens.cachedIn() * cachedIn + tokens.cacheWriteIn() * cacheWriteIn + tokens.out() * out)
                / 1e6;
    }

    /** The most that one call can cost: no input is cached, and all is written to the dearest cache, at twice its price. */
    public double mostUsdFor(long tokensIn, long tokensOut) {
        return (2 * in * (double) tokensIn + out * (double) tokensOut) / 1e6;
    }
}
