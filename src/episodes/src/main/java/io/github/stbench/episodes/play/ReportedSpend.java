package io.github.stbench.episodes.play;

import io.github.stbench.Usage;
import io.github.stbench.core.Text;
import io.github.stbench.core.results.ModelPrices;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a brain says it spent on language models.
 *
 * @param usd null if some of the tokens have no known price
 */
public record ReportedSpend(
        List<String> models,
        long tokensIn,
        long tokensCachedIn,
        long tokensCacheWriteIn,
        long tokensOut,
        @Nullable Double usd) {
    public static final ReportedSpend NONE = new ReportedSpend(List.of(), 0, 0, 0, 0, 0.0);

    private static final long MOST = 1_000_000_000_000L;

    static ReportedSpend of(RoboRequest request) {
        String model = Text.oneLine(request.text("model", ""), 200);
        request.require("model", !model.isEmpty(), "a model's id");
        Usage.Tokens tokens = new Usage.Tokens(
                count(request, "tokens_in"),
                count(request, "tokens_cached_in"),
                count(request, "tokens_cache_write_in"),
                count(request, "tokens_out"));
        request.require(
                "tokens_in",
                tokens.in() >= tokens.cachedIn() + tokens.cacheWriteIn(),
                "all input, with what was read from or written to a cache");
        Double usd = request.has("usd")
                ? Double.valueOf(request.number("usd", 0, 0, MOST))
                : ModelPrices.of(model).map(prices -> prices.usdFor(tokens)).orElse(null);
        return new ReportedSpend(
                List.of(model), tokens.in(), tokens.cachedIn(), tokens.cacheWriteIn(), tokens.out(), usd);
    }

    ReportedSpend plus(ReportedSpend other) {
        return new ReportedSpend(
                Stream.concat(models.stream(), other.models.stream()).distinct().toList(),
                tokensIn + other.tokensIn,
                tokensCachedIn + other.tokensCachedIn,
                tokensCacheWriteIn + other.tokensCacheWriteIn,
                tokensOut + other.tokensOut,
                usd == null || other.usd == null ? null : Text.round(usd + other.usd, 6));
    }

    private static long count(RoboRequest request, String name) {
        return (long) request.number(name, 0, 0, MOST);
    }
}
