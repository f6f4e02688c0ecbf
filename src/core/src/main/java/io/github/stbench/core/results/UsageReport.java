package io.github.stbench.core.results;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Usage;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An agent's own account of the tokens it used. It is never trusted to be well formed, and a bad one fails nothing.
 *
 * @param json null if the agent gave none
 */
public record UsageReport(@Nullable JsonNode json) {
    public static final List<String> COUNTS =
            List.of("tokens_in", "tokens_cached_in", "tokens_cache_write_in", "tokens_out");

    /** Dollars, or the reason there is no figure. */
    public record Cost(@Nullable Double usd, @Nullable String note) {}

    /** What the service itself says that the tokens cost. It stands in place of the list price. */
    public static final String STATED_USD = "stated_usd";

    /** How a model's input or output was cut short, each with its cure. */
    public static final String CAVEATS = "caveats";

    public UsageReport {
        json = json == null || json.isNull() ? null : json;
    }

    /** Keeps the keys we know of what an agent replied. */
    public static JsonNode normalise(JsonNode reply) {
        ObjectNode kept = Json.object().put("self_reported", true);
        Stream.of("models", "peak_context", "remote_store_bytes").forEach(key -> kept.set(key, reply.get(key)));
        Stream.of(STATED_USD, CAVEATS).filter(reply::hasNonNull).forEach(key -> kept.set(key, reply.get(key)));
        return kept;
    }

    /** What several repeats of a case used together. One that is missing or malformed stands for them all. */
    public static UsageReport total(List<UsageReport> reports) {
        Optional<UsageReport> unusable = reports.stream()
                .filter(report -> report.json == null || !report.problems().isEmpty())
                .findFirst();
        if (reports.size() == 1 || unusable.isPresent()) {
            return unusable.orElse(reports.get(0));
        }
        List<JsonNode> all =
                reports.stream().map(report -> requireNonNull(report.json)).toList();
        ObjectNode total = Json.object();
        if (all.stream().allMatch(report -> report.hasNonNull("models"))) {
            Map<String, JsonNode> models = new LinkedHashMap<>();
            reports.forEach(report ->
                    report.models().forEach((model, counts) -> models.merge(model, counts, UsageReport::sum)));
            total.putObject("models").setAll(models);
        }
        for (String peak : List.of("peak_context", "remote_store_bytes")) {
            all.stream()
                    .filter(report -> report.hasNonNull(peak))
                    .mapToLong(report -> report.get(peak).longValue())
                    .max()
                    .ifPresent(most -> total.put(peak, most));
        }
        if (reports.stream().allMatch(report -> report.statedUsd().isPresent())) {
            total.put(
                    STATED_USD,
                    reports.stream()
                            .mapToDouble(report -> report.statedUsd().orElseThrow())
                            .sum());
        }
        reports.stream()
                .flatMap(report -> report.caveats().stream())
                .distinct()
                .forEach(caveat -> total.withArrayProperty(CAVEATS).add(caveat));
        return new UsageReport(normalise(total));
    }

    List<String> caveats() {
        return json == null
                ? List.of()
                : Json.values(json.path(CAVEATS))
                        .map(text -> Text.oneLine(text.asText(), 300))
                        .limit(5)
                        .toList();
    }

    private Optional<Double> statedUsd() {
        return Optional.ofNullable(json)
                .map(report -> report.path(STATED_USD).asDouble())
                .filter(usd -> usd > 0 && usd < 1e9);
    }

    /** Whether the agent says it kept memory where we cannot see it. */
    public boolean remoteMemory() {
        return json != null && json.hasNonNull("remote_store_bytes");
    }

    public List<String> problems() {
        if (json == null) {
            return List.of();
        }
        List<String> problems = new ArrayList<>(badCounts(json, List.of("peak_context", "remote_store_bytes"), ""));
        if (json.hasNonNull("models") && !json.get("models").isObject()) {
            problems.add("models is not an object");
        }
        models().forEach((model, counts) -> problems.addAll(problems(model, counts)));
        return problems;
    }

    /** The four counts, summed over the models; null where unknown. */
    public Map<String, @Nullable Long> tokens() {
        boolean usable = json != null && json.hasNonNull("models") && problems().isEmpty();
        Collection<JsonNode> models = models().values();
        Map<String, @Nullable Long> totals = new LinkedHashMap<>();
        for (String count : COUNTS) {
            boolean known = usable && models.stream().allMatch(model -> model.hasNonNull(count));
            long total = models.stream()
                    .mapToLong(model -> model.path(count).longValue())
                    .sum();
            totals.put(count, known ? total : null);
        }
        return totals;
    }

    public Cost cost() {
        if (json == null) {
            return new Cost(null, "no usage reported");
        }
        if (!problems().isEmpty()) {
            return new Cost(null, "usage: " + problems().get(0));
        }
        if (statedUsd().isPresent()) {
            return new Cost(Text.round(statedUsd().get(), 6), null);
        }
        if (!json.hasNonNull("models")) {
            return new Cost(null, "no token counts reported");
        }
        Map<String, JsonNode> models = models();
        for (String model : models.keySet()) {
            if (ModelPrices.of(model).isEmpty()) {
                return new Cost(null, "no price for " + Text.oneLine(model, 80));
            }
        }
        for (Map.Entry<String, JsonNode> model : models.entrySet()) {
            if (!COUNTS.stream().allMatch(model.getValue()::hasNonNull)) {
                return new Cost(null, "a token count of " + model.getKey() + " is unknown");
            }
        }
        double usd = models.entrySet().stream()
                .mapToDouble(
                        model -> ModelPrices.of(model.getKey()).orElseThrow().usdFor(tokens(model.getValue())))
                .sum();
        return new Cost(Text.round(usd, 6), null);
    }

    private Map<String, JsonNode> models() {
        Map<String, JsonNode> models = new LinkedHashMap<>();
        if (json != null) {
            json.path("models").properties().forEach(model -> models.put(model.getKey(), model.getValue()));
        }
        return models;
    }

    private static JsonNode sum(JsonNode one, JsonNode other) {
        ObjectNode sum = Json.object();
        for (String count : COUNTS) {
            boolean known = one.hasNonNull(count) && other.hasNonNull(count);
            Long both = known ? one.get(count).longValue() + other.get(count).longValue() : null;
            sum.put(count, both);
        }
        return sum;
    }

    private static List<String> problems(String model, JsonNode counts) {
        String name = "\"" + Text.oneLine(model, 80) + "\"";
        if (model.isEmpty()) {
            return List.of("a model has no id");
        }
        if (counts.size() != COUNTS.size() || !COUNTS.stream().allMatch(counts::has)) {
            return List.of(name + " must have exactly the keys " + String.join(", ", COUNTS));
        }
        List<String> bad = badCounts(counts, COUNTS, " of " + name);
        Usage.Tokens tokens = tokens(counts);
        boolean inputKnown = COUNTS.subList(0, 3).stream().allMatch(counts::hasNonNull);
        return bad.isEmpty() && inputKnown && tokens.in() < tokens.cachedIn() + tokens.cacheWriteIn()
                ? List.of("tokens_in of " + name + " is less than its two cache counts")
                : bad;
    }

    private static List<String> badCounts(JsonNode holder, List<String> keys, String owner) {
        return keys.stream()
                .filter(holder::hasNonNull)
                .filter(key -> !holder.get(key).isIntegralNumber()
                        || !holder.get(key).canConvertToLong()
                        || holder.get(key).longValue() < 0)
                .map(key -> key + owner + " is not a whole number of 0 or more")
                .toList();
    }

    private static Usage.Tokens tokens(JsonNode counts) {
        long[] values =
                COUNTS.stream().mapToLong(key -> counts.path(key).longValue()).toArray();
        return new Usage.Tokens(values[0], values[1], values[2], values[3]);
    }
}
