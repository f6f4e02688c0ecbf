package io.github.stbench.report;

import io.github.stbench.core.results.ComparableRuns;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.TimingDistribution;
import io.github.stbench.core.statistics.ComparisonSlice;
import io.github.stbench.core.statistics.PairedScoreDifference;
import io.github.stbench.core.statistics.PlaceStatistics;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.PairedVerdict;
import io.github.stbench.report.text.TextTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compared runs in one table for each place: what each scored, what that cost, and whether it beats the first. */
public final class RunsScorecard {
    private RunsScorecard() {}

    /** The tables alone, for a terminal. */
    public static List<String> plain(ComparableRuns comparison) {
        return comparison.layouts().stream()
                .flatMap(placeId -> table(comparison, placeId).plain().stream())
                .toList();
    }

    static void write(MarkdownDocument page, ComparableRuns comparison) {
        page.heading(2, "Scorecard");
        comparison.layouts().forEach(placeId -> page.table(table(comparison, placeId)));
        page.paragraph(
                "Verdicts are paired on the questions that both runs answered: better or worse when the whole 95%"
                        + " interval is on one side of zero. Times are over a run's every place.");
        long methods = comparison.runs().stream()
                .flatMap(run -> Stream.ofNullable(run.latency()))
                .map(LatencyReport::source)
                .distinct()
                .count();
        if (methods > 1) {
            page.paragraph("The runs were timed in different ways, so their times do not compare.");
        }
    }

    private static TextTable table(ComparableRuns comparison, String placeId) {
        TextTable table = new TextTable(
                placeId + (comparison.endOnly() ? ", end questions" : ""),
                "score",
                "catastrophes",
                "frame p50",
                "frame p95",
                "cost",
                "against A",
                "verdict");
        IntStream.range(0, comparison.runs().size()).forEach(run -> row(table, comparison, run, placeId));
        return table;
    }

    private static void row(TextTable table, ComparableRuns comparison, int run, String placeId) {
        RunResults results = comparison.runs().get(run);
        PlaceStatistics place = PlaceStatistics.of(comparison.rows(run, placeId), results.weights());
        Optional<TimingDistribution> frame =
                Optional.ofNullable(results.latency()).map(LatencyReport::frame);
        List<ResultsCaseEntry> played = results.casesOf(placeId).stream()
                .filter(ResultsCaseEntry::played)
                .toList();
        Optional<PairedScoreDifference> gain =
                run == 0 ? Optional.empty() : comparison.difference(run, placeId, ComparisonSlice.HEADLINE);
        table.row(
                ComparableRuns.letter(run) + ": " + FigureFormat.title(results.identity()) + clean(comparison, results),
                FigureFormat.mean(place.headline().mean(), place.headline().ci()),
                place.catastropheRate().n() + " of " + place.catastropheRate().of(),
                TimingDistribution.text(frame.map(TimingDistribution::p50Ms).orElse(null)),
                TimingDistribution.text(frame.map(TimingDistribution::p95Ms).orElse(null)),
                FigureFormat.dollars(played.isEmpty() ? null : RunResults.totalCost(played)),
                gain.map(known -> FigureFormat.mean(known.mean(), known.ci())).orElse("-"),
                run == 0 ? "base" : PairedVerdict.of(comparison, run, placeId).text());
    }

    /** Named only if another run has conditions. */
    private static String clean(ComparableRuns comparison, RunResults run) {
        boolean any = comparison.runs().stream()
                .anyMatch(each -> each.identity().stream().isChanged(Conditions.NAME));
        return any && !run.identity().stream().isChanged(Conditions.NAME) ? ", conditions clean" : "";
    }
}
