package io.github.stbench.report;

import io.github.stbench.core.results.CaseEntry;
import io.github.stbench.core.results.Comparison;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.Timing;
import io.github.stbench.core.statistics.Aggregate;
import io.github.stbench.core.statistics.ComparisonLine;
import io.github.stbench.core.statistics.Difference;
import io.github.stbench.report.text.Figures;
import io.github.stbench.report.text.PairedVerdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compared runs in one table a place: what each scored, what that cost, and whether it beats the first. */
final class Scorecard {
    private Scorecard() {}

    static void write(Markdown page, Comparison comparison) {
        page.heading(2, "Scorecard");
        for (String layout : comparison.layouts()) {
            Table table = new Table(
                    layout + (comparison.endOnly() ? ", end questions" : ""),
                    "score",
                    "catastrophes",
                    "frame p50",
                    "frame p95",
                    "cost",
                    "against A",
                    "verdict");
            IntStream.range(0, comparison.runs().size()).forEach(run -> row(table, comparison, run, layout));
            page.table(table);
        }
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

    private static void row(Table table, Comparison comparison, int run, String layout) {
        Results results = comparison.runs().get(run);
        Aggregate place = Aggregate.of(comparison.rows(run, layout), results.weights());
        Optional<Timing> frame = Optional.ofNullable(results.latency()).map(LatencyReport::frame);
        List<CaseEntry> played =
                results.casesOf(layout).stream().filter(CaseEntry::played).toList();
        Optional<Difference> gain =
                run == 0 ? Optional.empty() : comparison.difference(run, layout, ComparisonLine.HEADLINE);
        table.row(
                Comparison.letter(run) + ": " + results.identity().agent().name(),
                Figures.mean(place.headline().mean(), place.headline().ci()),
                place.catastropheRate().n() + " of " + place.catastropheRate().of(),
                Timing.text(frame.map(Timing::p50Ms).orElse(null)),
                Timing.text(frame.map(Timing::p95Ms).orElse(null)),
                Figures.dollars(played.isEmpty() ? null : Results.totalCost(played)),
                gain.map(known -> Figures.mean(known.mean(), known.ci())).orElse("-"),
                run == 0 ? "base" : PairedVerdict.of(comparison, run, layout).text());
    }
}
