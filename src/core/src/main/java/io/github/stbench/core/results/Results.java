package io.github.stbench.core.results;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.Provenance;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.statistics.Aggregate;
import io.github.stbench.core.statistics.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A run's {@code results.json}. The last three keys are ours; the rest are the Python tool's.
 *
 * @param verified whether a sandbox kept the system from the golds
 * @param partial whether some selected case is not finished
 * @param rows of the finished cases
 * @param layouts each place's figures; null for one without a finished case
 */
public record Results(
        @JsonUnwrapped Stamp stamp,
        boolean verified,
        boolean partial,
        @Nullable Double maxUsd,
        @Nullable Double costUsd,
        List<CaseEntry> cases,
        List<Row> rows,
        Map<String, @Nullable Aggregate> layouts,
        List<String> notes,
        int formatVersion,
        Provenance dataset,
        LatencyReport latency) {

    public static final int FORMAT_VERSION = 1;

    public static Results of(Stamp stamp, Dataset dataset, List<CaseResult> cases) {
        List<CaseEntry> entries = cases.stream().map(CaseEntry::of).toList();
        List<CaseResult.Played> finished = cases.stream()
                .filter(CaseResult::finished)
                .map(CaseResult.Played.class::cast)
                .toList();
        List<Row> rows = finished.stream()
                .flatMap(played -> played.questions().stream())
                .map(GradedQuestion::row)
                .toList();
        Map<String, @Nullable Aggregate> layouts = new TreeMap<>();
        entries.forEach(entry -> layouts.put(entry.layout(), null));
        rows.stream()
                .collect(groupingBy(Row::layout))
                .forEach((layout, own) -> layouts.put(layout, Aggregate.of(own, dataset.weights())));
        return new Results(
                stamp,
                !stamp.sandbox().equals("none") && entries.stream().noneMatch(CaseEntry::remoteMemory),
                finished.size() < cases.size(),
                null,
                totalCost(entries.stream().filter(CaseEntry::played).toList()),
                entries,
                rows,
                layouts,
                notes(stamp, entries, dataset.weights()),
                FORMAT_VERSION,
                dataset.provenance(),
                LatencyReport.ofScoringRun(
                        finished.stream().map(CaseResult.Played::summary).toList()));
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
                stamp,
                verified,
                partial,
                maxUsd,
                costUsd,
                cases,
                rows,
                layouts,
                notes,
                formatVersion,
                dataset,
                measured);
    }

    public List<CaseEntry> casesOf(String layout) {
        return cases.stream().filter(entry -> entry.layout().equals(layout)).toList();
    }

    public List<Row> rowsOf(String layout) {
        return rows.stream().filter(row -> row.layout().equals(layout)).toList();
    }

    private static List<String> notes(Stamp stamp, List<CaseEntry> cases, CellWeights weights) {
        long finished = cases.stream().filter(CaseEntry::finished).count();
        long remote = cases.stream().filter(CaseEntry::remoteMemory).count();
        long malformed =
                cases.stream().filter(entry -> !entry.usageProblems().isEmpty()).count();
        List<String> notes = new ArrayList<>();
        if (finished < cases.size()) {
            notes.add("partial: " + finished + " of " + cases.size() + " cases finished");
        }
        if (stamp.sandbox().equals("none")) {
            notes.add("unverified: the agent ran outside a sandbox, where it could have read the golds");
        }
        if (remote > 0) {
            notes.add("unverified: " + Text.count(remote, "case") + " used a remote store");
        }
        if (malformed > 0) {
            notes.add(Text.count(malformed, "case") + " reported a malformed usage");
        }
        if (weights.relaxed()) {
            notes.add("every cell of this dataset has under 20 questions, so all weigh the same");
        }
        return notes;
    }
}
