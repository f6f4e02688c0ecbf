package io.github.stbench.core.results;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.identity.IdentityJson;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.statistics.PlaceStatistics;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A run's {@code results.json}. The keys after {@code notes} are ours, and null in the Python tool's files.
 *
 * @param verified whether a sandbox kept the agent from the golds
 * @param partial whether some selected case is not finished
 * @param rows of the finished cases
 * @param layouts each place's figures; null for one without a finished case
 */
public record RunResults(
        @JsonIgnore RunIdentity identity,
        boolean verified,
        boolean partial,
        @Nullable Double maxUsd,
        @Nullable Double costUsd,
        List<ResultsCaseEntry> cases,
        List<ScoreRow> rows,
        Map<String, @Nullable PlaceStatistics> layouts,
        List<String> notes,
        int formatVersion,

        @Nullable ShardMarker shard,
        @Nullable LatencyReport latency,
        List<AnswerBias> bias) {

    public static final int FORMAT_VERSION = 1;

    /** The number of repeats is not stored; the rows give it. */
    public RunResults {
        identity = identity.withRepeats(rows.isEmpty() ? null : rows.get(0).timesAsked());
    }

    /**
     * The facts about a run that its cases do not give.
     *
     * @param heldBack how many cases the spend cap kept from starting
     */
    public record Circumstances(
            @Nullable Double maxUsd, int heldBack, @Nullable ShardMarker shard, List<SpendLedger.LedgerLine> spending) {
        public static final Circumstances NONE = new Circumstances(null, 0, null, List.of());
    }

    public static RunResults of(
            RunIdentity identity, CellWeights weights, List<CaseResult> cases, Circumstances circumstances) {
        List<ResultsCaseEntry> entries =
                cases.stream().map(ResultsCaseEntry::of).toList();
        List<CaseResult> finished = cases.stream().filter(CaseResult::finished).toList();
        List<ScoreRow> rows = finished.stream()
                .flatMap(played -> played.questions().stream())
                .map(GradedQuestion::row)
                .toList();
        List<CaseSummary> summaries = finished.stream()
                .map(result -> ((CaseResult.Played) result).summary())
                .toList();
        Map<String, @Nullable PlaceStatistics> layouts = layouts(entries, rows, weights);
        return new RunResults(
                identity,
                !identity.agent().sandbox().equals("none")
                        && entries.stream().noneMatch(ResultsCaseEntry::remoteMemory),
                finished.size() < cases.size(),
                circumstances.maxUsd(),
                spentOn(entries, circumstances.spending()),
                entries,
                rows,
                layouts,
                Stream.concat(
                                RunCaveats.caveats(identity, entries, weights, circumstances).stream(),
                                RunCaveats.spread(layouts).stream())
                        .toList(),
                FORMAT_VERSION,
                circumstances.shard(),
                LatencyReport.ofScoringRun(summaries),
                AnswerBias.of(finished.stream()
                        .flatMap(played -> played.questions().stream())
                        .toList()));
    }

    /** Every try at these cases, failed ones too; null if one cannot be priced. */
    private static @Nullable Double spentOn(List<ResultsCaseEntry> cases, List<SpendLedger.LedgerLine> spending) {
        Map<String, List<SpendLedger.LedgerLine>> tries = spending.stream()
                .filter(line -> line.usd() != null)
                .collect(groupingBy(SpendLedger.LedgerLine::caseId));
        Double others = totalCost(cases.stream()
                .filter(entry -> entry.played() && !tries.containsKey(entry.id()))
                .toList());
        double recorded = cases.stream()
                .flatMap(entry -> tries.getOrDefault(entry.id(), List.of()).stream())
                .mapToDouble(line -> requireNonNull(line.usd()))
                .sum();
        return others == null ? null : Text.round(others + recorded, 6);
    }

    /** Null if any of the cases cannot be priced. */
    public static @Nullable Double totalCost(List<ResultsCaseEntry> cases) {
        double total = 0;
        for (ResultsCaseEntry entry : cases) {
            if (entry.costUsd() == null) {
                return null;
            }
            total += entry.costUsd();
        }
        return Text.round(total, 6);
    }

    public RunResults withLatency(LatencyReport measured) {
        return new RunResults(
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
                measured,
                bias);
    }

    ObjectNode toJson() {
        return IdentityJson.write(identity).setAll(Json.objectOf(this));
    }

    /** How far the repeats lie apart, if there were any. */
    public Optional<String> spreadText() {
        return RunCaveats.spread(layouts);
    }

    public CellWeights weights() {
        return CellWeights.union(layouts.values().stream()
                .flatMap(Stream::ofNullable)
                .map(PlaceStatistics::weights)
                .toList());
    }

    /** Which questions were asked, in words. */
    public String dataText() {
        QuestionSetIdentity dataset = identity.dataset();
        return dataset == null ? "not recorded" : dataset.text();
    }

    public List<ResultsCaseEntry> casesOf(String layout) {
        return cases.stream().filter(entry -> entry.layout().equals(layout)).toList();
    }

    public List<AnswerBias> biasIn(String layout) {
        return bias.stream().filter(family -> family.layout().equals(layout)).toList();
    }

    public List<ScoreRow> rowsOf(String layout) {
        return rows.stream().filter(row -> row.layout().equals(layout)).toList();
    }

    static Map<String, @Nullable PlaceStatistics> layouts(
            List<ResultsCaseEntry> cases, List<ScoreRow> rows, CellWeights weights) {
        Map<String, @Nullable PlaceStatistics> layouts = new TreeMap<>();
        cases.forEach(entry -> layouts.put(entry.layout(), null));
        rows.stream()
                .collect(groupingBy(ScoreRow::layout))
                .forEach((layout, own) -> layouts.put(layout, PlaceStatistics.of(own, weights)));
        return layouts;
    }

    /** The notes on what a model did not get, or could not finish saying. */
    public List<String> cutShort() {
        return notes.stream().filter(note -> note.startsWith(RunCaveats.CUT)).toList();
    }

    /** With its figures worked out again under other weights. */
    public RunResults weighted(CellWeights weights) {
        return new RunResults(
                identity,
                verified,
                partial,
                maxUsd,
                costUsd,
                cases,
                rows,
                layouts(cases, rows, weights),
                notes,
                formatVersion,
                shard,
                latency,
                bias);
    }
}
