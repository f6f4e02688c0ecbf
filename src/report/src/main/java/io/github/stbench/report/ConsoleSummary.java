package io.github.stbench.report;

import static io.github.stbench.report.text.Figures.mean;

import io.github.stbench.core.Text;
import io.github.stbench.core.gate.Verdict;
import io.github.stbench.core.results.CaseEntry;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.scoring.Scope;
import io.github.stbench.core.statistics.Aggregate;
import io.github.stbench.core.statistics.Interval;
import io.github.stbench.core.statistics.Split;
import io.github.stbench.report.text.Figures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The one table that a run prints. */
public final class ConsoleSummary {
    private ConsoleSummary() {}

    public static String of(Results results, List<Verdict> verdicts, Path folder) {
        List<String> lines = new ArrayList<>();
        long finished = results.cases().stream().filter(CaseEntry::finished).count();
        lines.add("");
        lines.add("SpatiotemporalBench: " + Figures.title(results.identity()));
        lines.add(Text.oneLine(results.dataText(), 200) + ": " + finished + " of "
                + Text.count(results.cases().size(), "case") + " finished, "
                + Text.count(results.rows().size(), "question"));
        lines.add("");
        lines.addAll(scores(results).plain());
        if (results.layouts().values().stream()
                .anyMatch(place ->
                        place != null && place.rough() && place.headline().ci() != null)) {
            lines.add("An interval over fewer than " + Interval.RELIABLE_FROM_SHIFTS + " shifts is only rough.");
        }
        results.spreadText().ifPresent(spread -> lines.add("The " + spread + "."));
        if (results.latency() != null) {
            lines.add("");
            lines.addAll(LatencyText.table(results.latency()).plain());
            lines.add(Figures.method(results.latency()));
        }
        lines.add("");
        for (Verdict verdict : verdicts) {
            lines.add(String.format(Locale.ROOT, "%-9s%s", verdict.status(), verdict.subject()));
            verdict.findings().forEach(finding -> lines.add(" ".repeat(9) + Text.oneLine(finding, 300)));
        }
        if (results.shard() != null && results.shard().count() > 1) {
            lines.add("This is " + results.shard().text() + "; merge it with the others before reading its scores.");
        }
        lines.add("Results: " + folder);
        lines.add("");
        return String.join(System.lineSeparator(), lines);
    }

    static Table scores(Results results) {
        Table table = new Table("place", "score", "95% interval", "now", "memory", "always-unknown", "catastrophes");
        results.layouts().forEach((layout, place) -> {
            if (place == null) {
                table.row(layout, "-", "no case finished", "-", "-", "-", "-");
                return;
            }
            Interval interval = place.headline().ci();
            table.row(
                    layout,
                    mean(place.headline().mean()),
                    Figures.interval(interval) + (interval != null && place.rough() ? " rough" : ""),
                    column(place, Scope.NOW),
                    column(place, Scope.MEMORY),
                    mean(place.floor()),
                    place.catastropheRate().n() + " of "
                            + place.catastropheRate().of());
        });
        return table;
    }

    private static String column(Aggregate place, Scope scope) {
        Split column = place.columns().get(scope.word());
        return mean(column == null ? null : column.mean());
    }
}
