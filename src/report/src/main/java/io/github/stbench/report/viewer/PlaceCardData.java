package io.github.stbench.report.viewer;

import io.github.stbench.core.results.AnswerBias;
import io.github.stbench.core.results.ComparableRuns;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.statistics.ComparisonSlice;
import io.github.stbench.core.statistics.LostPoints;
import io.github.stbench.core.statistics.PairedScoreDifference;
import io.github.stbench.core.statistics.PlaceDiagnostics;
import io.github.stbench.core.statistics.PlaceScoreStatistics;
import io.github.stbench.core.statistics.PlaceStatistics;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.statistics.SubsetMean;
import io.github.stbench.report.text.PairedVerdict;
import io.github.stbench.report.text.PerceptionSplit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One place in the overview.
 *
 * @param standings one for each run; null where a run finished no case here
 * @param lines the headline, then the columns, then the families
 * @param ages a line for each age of the evidence
 * @param onlyShared whether questions that only one of two runs answered are left out
 * @param verdict of the second run against the first, if there are two
 */
record PlaceCardData(
        String layout,
        List<@Nullable RunStanding> standings,
        List<ScoreLine> lines,
        List<ScoreLine> ages,
        @Nullable Verdict verdict,
        @Nullable String perception,
        boolean onlyShared,
        List<PublishedScores> published) {

    /**
     * One run here.
     *
     * @param bands how many answers fell in each credit band, by ability
     * @param alwaysUnknown the families in which the agent said nothing else
     */
    record RunStanding(
            int questions,
            int shifts,
            boolean rough,
            @Nullable PlottedScore floor,
            int catastrophes,
            int atRisk,
            Map<String, Map<String, Integer>> bands,
            LostPoints lost,
            List<String> bias,
            List<String> alwaysUnknown) {}

    /**
     * One figure for each run.
     *
     * @param filter which questions it is about
     * @param change the second run less the first, paired
     */
    record ScoreLine(
            String label,
            Map<String, String> filter,
            List<@Nullable PlottedScore> scores,
            @Nullable PlottedScore change,
            PairedVerdict.@Nullable Winner call) {}

    record Verdict(PairedVerdict.Winner call, String text) {}

    static PlaceCardData of(
            String layout, List<RunResults> runs, Optional<ComparableRuns> comparison, String revision) {
        List<ScoreRow> allRows = new ArrayList<>();
        List<Optional<PlaceStatistics>> figures = new ArrayList<>();
        List<@Nullable RunStanding> standings = new ArrayList<>();
        boolean onlyShared = false;
        for (int run = 0; run < runs.size(); run++) {
            RunResults results = runs.get(run);
            List<ScoreRow> rows = comparison.isPresent() ? comparison.get().rows(run, layout) : results.rowsOf(layout);
            if (comparison.isPresent()
                    && !comparison.get().sharedRows(0, 1, layout).isEmpty()) {
                List<ScoreRow> shared = comparison.get().sharedRows(run, 1 - run, layout);
                onlyShared |= shared.size() < rows.size();
                rows = shared;
            }
            Optional<PlaceStatistics> own = figures(results, layout, rows);
            allRows.addAll(rows);
            figures.add(own);
            standings.add(own.isEmpty() ? null : standing(own.get(), rows, results.biasIn(layout)));
        }
        Function<ComparisonSlice, ScoreLine> plotted =
                line -> line(line, figures, comparison.flatMap(both -> both.difference(1, layout, line)));
        return new PlaceCardData(
                layout,
                standings,
                ComparisonSlice.covering(allRows).stream()
                        .filter(line -> !line.where().containsKey("ability")
                                && !line.where().containsKey("relevance"))
                        .map(plotted)
                        .toList(),
                ComparisonSlice.byAge(allRows).stream().map(plotted).toList(),
                comparison
                        .map(both -> PairedVerdict.of(both, 1, layout))
                        .map(verdict -> new Verdict(verdict.call(), verdict.text()))
                        .orElse(null),
                comparison
                        .flatMap(both ->
                                PerceptionSplit.of(both, 1, layout).stream().findFirst())
                        .map(PerceptionSplit::text)
                        .orElse(null),
                onlyShared,
                runs.stream().anyMatch(run -> run.identity().stream().isPrivileged())
                        ? List.of()
                        : PublishedScores.of(layout, revision));
    }

    /** The run's own figures, unless a comparison has cut its rows down. */
    private static Optional<PlaceStatistics> figures(RunResults run, String layout, List<ScoreRow> rows) {
        return Optional.ofNullable(run.layouts().get(layout))
                .filter(whole -> !rows.isEmpty())
                .map(whole -> whole.n() == rows.size() ? whole : PlaceStatistics.of(rows, run.weights()));
    }

    private static RunStanding standing(PlaceStatistics place, List<ScoreRow> rows, List<AnswerBias> bias) {
        return new RunStanding(
                place.n(),
                place.scripts(),
                place.hasTooFewShifts(),
                PlottedScore.of(place.floor(), null, place.n()),
                place.catastropheRate().n(),
                place.catastropheRate().of(),
                PlaceDiagnostics.of(new PlaceScoreStatistics(rows, place.weights()))
                        .creditBands(),
                LostPoints.of(rows, place.weights()),
                bias.stream().map(AnswerBias::text).toList(),
                place.by().family().keySet().stream()
                        .filter(family -> rows.stream()
                                .filter(row -> row.family().equals(family))
                                .allMatch(ScoreRow::saidUnknown))
                        .toList());
    }

    private static ScoreLine line(
            ComparisonSlice line, List<Optional<PlaceStatistics>> figures, Optional<PairedScoreDifference> change) {
        return new ScoreLine(
                line.label(),
                line.where(),
                figures.stream()
                        .map(own -> own.map(place -> score(place, line)).orElse(null))
                        .toList(),
                change.map(gain -> PlottedScore.of(gain.mean(), gain.ci(), gain.n()))
                        .orElse(null),
                change.map(PairedVerdict.Winner::of).orElse(null));
    }

    private static @Nullable PlottedScore score(PlaceStatistics place, ComparisonSlice line) {
        if (line.equals(ComparisonSlice.HEADLINE)) {
            return PlottedScore.of(SubsetMean.of(place.headline(), place.n()));
        }
        Map<String, SubsetMean> split = line.where().containsKey("family")
                ? place.by().family()
                : line.where().containsKey("age") ? place.by().ageBand() : place.columns();
        return PlottedScore.of(split.get(line.label()));
    }
}
