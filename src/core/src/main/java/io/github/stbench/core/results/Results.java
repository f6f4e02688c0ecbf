package io.github.stbench.core.results;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Provenance;
import io.github.stbench.core.identity.IdentityJson;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.statistics.Aggregate;
import io.github.stbench.core.statistics.Row;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run's {@code results.json}. The keys after {@code notes} are ours, and null in the Python tool's files.
 *
 * @param verified whether a sandbox kept the system from the golds
 * @param partial whether some selected case is not finished
 * @param rows of the finished cases
 * @param layouts each place's figures; null for one without a finished case
 */
public record Results(
        @JsonIgnore RunIdentity identity,
        boolean verified,
        boolean partial,
        @Nullable Double maxUsd,
        @Nullable Double costUsd,
        List<CaseEntry> cases,
        List<Row> rows,
        Map<String, @Nullable Aggregate> layouts,
        List<String> notes,
        int formatVersion,

        @Nullable ShardOf shard,
        @Nullable LatencyReport latency) {

    public static final int FORMAT_VERSION = 1;

    /** Files tell the repeats by their rows alone. */
    public Results {
        identity = identity.withRepeats(rows.isEmpty() ? null : rows.get(0).timesAsked());
    }

    /**
     * What else a run's results say.
     *
     * @param heldBack how many cases the spend cap kept from starting
     */
    public record Circumstances(
            @Nullable Double maxUsd, int heldBack, @Nullable ShardOf shard) {
        public static final Circumstances NONE = new Circumstances(null, 0, null);
    }

    public static Results of(
            RunIdentity identity, CellWeights weights, List<CaseResult> cases, Circumstances circumstances) {
        List<CaseEntry> entries = cases.stream().map(CaseEntry::of).toList();
        List<CaseResult> finished = cases.stream().filter(CaseResult::finished).toList();
        List<Row> rows = finished.stream()
                .flatMap(played -> played.questions().stream())
                .map(GradedQuestion::row)
                .toList();
        List<CaseSummary> summaries = finished.stream()
                .map(result -> ((CaseResult.Played) result).summary())
                .toList();
        Map<String, @Nullable Aggregate> layouts = layouts(entries, rows, weights);
        return new Results(
                identity,
                !identity.agent().sandbox().equals("none") && entries.stream().noneMatch(CaseEntry::remoteMemory),
                finished.size() < cases.size(),
                circumstances.maxUsd(),
                totalCost(entries.stream().filter(CaseEntry::played).toList()),
                entries,
                rows,
                layouts,
                Stream.concat(
                                Notes.caveats(identity.agent(), entries, weights, circumstances).stream(),
                                Notes.spread(layouts).stream())
                        .toList(),
                FORMAT_VERSION,
                circumstances.shard(),
                LatencyReport.ofScoringRun(summaries));
    }

    /** Null if any of the cases cannot be priced. */
    public static @Nullable Double totalCost(List<CaseEntry> cases) {
        double total = 0;
        for (CaseEntry entry : cases) {
            if (entry.costUsd() == null) {
                return null;
            }
            total += entry.costUsd();
        }
        return Text.round(total, 6);
    }

    public Results withLatency(LatencyReport measured) {
        return new Results(
                identity,
                verified,
                partial,
                maxUsd,
                costUsd,
                cases,
                rows,
                layouts,
                notes,
                formatVersion,
                shard,
                measured);
    }

    ObjectNode toJson() {
        return IdentityJson.write(identity).setAll(Json.objectOf(this));
    }

    /** How far the repeats lie apart, if there were any. */
    public Optional<String> spreadText() {
        return Notes.spread(layouts);
    }

    /** The weights that the figures were made with. */
    public CellWeights weights() {
        return CellWeights.union(layouts.values().stream()
                .flatMap(Stream::ofNullable)
                .map(Aggregate::weights)
                .toList());
    }

    /** Which questions were asked, in words. */
    public String dataText() {
        Provenance dataset = identity.dataset();
        return dataset == null ? "not recorded" : dataset.text();
    }

    public List<CaseEntry> casesOf(String layout) {
        return cases.stream().filter(entry -> entry.layout().equals(layout)).toList();
    }

    public List<Row> rowsOf(String layout) {
        return rows.stream().filter(row -> row.layout().equals(layout)).toList();
    }

    static Map<String, @Nullable Aggregate> layouts(List<CaseEntry> cases, List<Row> rows, CellWeights weights) {
        Map<String, @Nullable Aggregate> layouts = new TreeMap<>();
        cases.forEach(entry -> layouts.put(entry.layout(), null));
        rows.stream()
                .collect(groupingBy(Row::layout))
                .forEach((layout, own) -> layouts.put(layout, Aggregate.of(own, weights)));
        return layouts;
    }
}
