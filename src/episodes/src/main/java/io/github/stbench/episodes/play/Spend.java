package io.github.stbench.episodes.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.UsageReport;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a brain says it spent on language models.
 *
 * @param usd null if some of the tokens have no known price
 */
public record Spend(
        List<String> models,
        long tokensIn,
        long tokensCachedIn,
        long tokensCacheWriteIn,
        long tokensOut,
        @Nullable Double usd) {
    public static final Spend NONE = new Spend(List.of(), 0, 0, 0, 0, 0.0);

    private static final long MOST = 1_000_000_000_000L;

    static Spend of(Request request) {
        String model = Text.oneLine(request.text("model", ""), 200);
        ObjectNode usage = Json.object();
        ObjectNode counts = usage.putObject("models").putObject(model);
        UsageReport.COUNTS.forEach(count -> counts.put(count, (long) request.number(count, 0, 0, MOST)));
        long[] tokens = counts.valueStream().mapToLong(JsonNode::longValue).toArray();
        Double usd = request.has("usd")
                ? Double.valueOf(request.number("usd", 0, 0, MOST))
                : new UsageReport(usage).cost().usd();
        return new Spend(List.of(model), tokens[0], tokens[1], tokens[2], tokens[3], usd);
    }

    Spend plus(Spend other) {
        return new Spend(
                Stream.concat(models.stream(), other.models.stream()).distinct().toList(),
                tokensIn + other.tokensIn,
                tokensCachedIn + other.tokensCachedIn,
                tokensCacheWriteIn + other.tokensCacheWriteIn,
                tokensOut + other.tokensOut,
                usd == null || other.usd == null ? null : Text.round(usd + other.usd, 6));
    }
}
