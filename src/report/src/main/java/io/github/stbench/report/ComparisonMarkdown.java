package io.github.stbench.report;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.Comparison;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.statistics.ComparisonLine;
import io.github.stbench.core.statistics.Difference;
import io.github.stbench.core.statistics.Row;
import io.github.stbench.report.text.Figures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs side by side, each with its paired difference from the first. */
public final class ComparisonMarkdown {
    private final Comparison comparison;
    private final List<Results> runs;
    private final Markdown page = new Markdown();

    private ComparisonMarkdown(Comparison comparison) {
        this.comparison = comparison;
        this.runs = comparison.runs();
    }

    public static String of(Comparison comparison) {
        return new ComparisonMarkdown(comparison).write();
    }

    private String write() {
        page.heading(1, "SpatiotemporalBench: comparison");
        List<String> described = new ArrayList<>();
        for (int run = 0; run < runs.size(); run++) {
            String letter = Comparison.letter(run);
            runs.get(run).notes().forEach(note -> page.notice(letter + ": " + note));
            described.add(letter + ": " + runs.get(run).identity().agent().name() + "; "
                    + Figures.settings(runs.get(run).identity()) + "; sandbox "
                    + runs.get(run).identity().agent().sandbox() + "; "
                    + Figures.finished(runs.get(run).cases()));
        }
        Scorecard.write(page, comparison);
        page.heading(2, "Results");
        page.list(described);
        comparison.layouts().forEach(this::place);
        return page.toString();
    }

    private void place(String layout) {
        List<Row> rows = IntStream.range(0, runs.size())
                .mapToObj(run -> comparison.rows(run, layout))
                .flatMap(List::stream)
                .toList();
        Map<Boolean, List<ComparisonLine>> lines = ComparisonLine.covering(rows).stream()
                .collect(Collectors.partitioningBy(line -> line.where().containsKey("relevance")));
        page.heading(2, layout + (comparison.endOnly() ? ": end questions only" : ""));
        page.table(table("figure", layout, requireNonNull(lines.get(false))));
        page.table(table("relevance", layout, requireNonNull(lines.get(true))));
        page.list(IntStream.range(1, runs.size())
                .mapToObj(run -> critical(run, layout))
                .toList());
    }

    private Table table(String title, String layout, List<ComparisonLine> lines) {
        Table table = new Table(row(title, Comparison::letter, run -> Comparison.letter(run) + " - A"));
        for (ComparisonLine line : lines) {
            table.row(row(
                    line.label(),
                    run -> own(run, layout, line),
                    run -> comparison
                            .difference(run, layout, line)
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
    private String own(int run, String layout, ComparisonLine line) {
        double value = line.value(comparison.rows(run, layout), runs.get(run).weights());
        return Double.isNaN(value) ? "-" : Figures.mean(value);
    }

    private String critical(int run, String layout) {
        String subject = Comparison.letter(run) + " - A on critical questions ";
        return comparison
                .difference(run, layout, ComparisonLine.CRITICAL)
                .map(gain -> subject
                        + (gain.ci() == null
                                ? "has no interval, since its pairs come from one shift"
                                : "is " + (gain.showsGain() ? "" : "not ") + "shown to be above 0: lower bound "
                                        + Figures.mean(gain.ci().low()) + " over " + Text.count(gain.n(), "pair")))
                .orElse(subject + "has no pairs");
    }

    private static String text(Difference difference) {
        return Figures.mean(difference.mean()) + " " + Figures.interval(difference.ci()) + " over " + difference.n();
    }
}
