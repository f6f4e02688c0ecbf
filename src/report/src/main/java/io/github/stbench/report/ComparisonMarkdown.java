package io.github.stbench.report;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.ComparableRuns;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.statistics.ComparisonSlice;
import io.github.stbench.core.statistics.PairedScoreDifference;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.PerceptionSplit;
import io.github.stbench.report.text.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs side by side, each with its paired difference from the first. */
public final class ComparisonMarkdown {
    private final ComparableRuns comparison;
    private final List<RunResults> runs;
    private final MarkdownDocument page = new MarkdownDocument();

    private ComparisonMarkdown(ComparableRuns comparison) {
        this.comparison = comparison;
        this.runs = comparison.runs();
    }

    public static String of(ComparableRuns comparison) {
        return new ComparisonMarkdown(comparison).write();
    }

    private String write() {
        page.heading(1, "SpatiotemporalBench: comparison");
        List<String> described = new ArrayList<>();
        for (int run = 0; run < runs.size(); run++) {
            String letter = ComparableRuns.letter(run);
            RunResults results = runs.get(run);
            var agent = results.identity().agent();
            results.notes().forEach(note -> page.notice(letter + ": " + note));
            described.add(letter + ": " + agent.name() + "; " + FigureFormat.settings(results.identity()) + "; sandbox "
                    + agent.sandbox() + "; " + FigureFormat.finished(results.cases()));
        }
        RunsScorecard.write(page, comparison);
        IntStream.range(1, runs.size()).filter(comparison::differsInPrivilege).forEach(this::perception);
        page.heading(2, "Results");
        page.list(described);
        comparison.layouts().forEach(this::place);
        return page.toString();
    }

    private void perception(int run) {
        page.heading(2, "What perception cost, between A and " + ComparableRuns.letter(run));
        for (String placeId : comparison.layouts()) {
            TextTable table =
                    new TextTable(placeId, "lost on pictures", "to perception", "remains with privileged sensors");
            PerceptionSplit.of(comparison, run, placeId)
                    .forEach(split -> table.row(
                            split.label(),
                            Text.fixed(split.lost(), 3),
                            FigureFormat.mean(
                                    split.perception().mean(),
                                    split.perception().ci()),
                            Text.fixed(split.remains(), 3)));
            page.table(table);
        }
    }

    private void place(String placeId) {
        List<ScoreRow> rows = IntStream.range(0, runs.size())
                .mapToObj(run -> comparison.rows(run, placeId))
                .flatMap(List::stream)
                .toList();
        Map<Boolean, List<ComparisonSlice>> lines = ComparisonSlice.covering(rows).stream()
                .collect(Collectors.partitioningBy(line -> line.where().containsKey("relevance")));
        page.heading(2, placeId + (comparison.endOnly() ? ": end questions only" : ""));
        page.table(table("figure", placeId, requireNonNull(lines.get(false))));
        page.table(table("relevance", placeId, requireNonNull(lines.get(true))));
        page.list(IntStream.range(1, runs.size())
                .mapToObj(run -> critical(run, placeId))
                .toList());
    }

    private TextTable table(String title, String placeId, List<ComparisonSlice> lines) {
        TextTable table = new TextTable(row(title, ComparableRuns::letter, run -> ComparableRuns.letter(run) + " - A"));
        for (ComparisonSlice line : lines) {
            table.row(row(
                    line.label(),
                    run -> own(run, placeId, line),
                    run -> comparison
                            .difference(run, placeId, line)
                            .map(ComparisonMarkdown::text)
                            .orElse("-")));
        }
        return table;
    }

    private Object[] row(String label, IntFunction<String> own, IntFunction<String> difference) {
        List<String> cells = new ArrayList<>(List.of(label, own.apply(0)));
        IntStream.range(1, runs.size()).forEach(run -> cells.addAll(List.of(own.apply(run), difference.apply(run))));
        return cells.toArray();
    }

    /** A run's own figure, over all its rows, shared or not. */
    private String own(int run, String placeId, ComparisonSlice line) {
        double value = line.value(comparison.rows(run, placeId), runs.get(run).weights());
        return Double.isNaN(value) ? "-" : FigureFormat.mean(value);
    }

    private String critical(int run, String placeId) {
        String subject = ComparableRuns.letter(run) + " - A on critical questions ";
        return comparison
                .difference(run, placeId, ComparisonSlice.CRITICAL)
                .map(gain -> subject
                        + (gain.ci() == null
                                ? "has no interval, since its pairs come from one shift"
                                : "is " + (gain.showsGain() ? "" : "not ") + "shown to be above 0: lower bound "
                                        + FigureFormat.mean(gain.ci().low()) + " over " + Text.count(gain.n(), "pair")))
                .orElse(subject + "has no pairs");
    }

    static String text(PairedScoreDifference difference) {
        return FigureFormat.mean(difference.mean()) + " " + FigureFormat.interval(difference.ci()) + " over "
                + difference.n();
    }
}
