package io.github.stbench.report;

import static io.github.stbench.report.text.FigureFormat.mean;

import io.github.stbench.core.Text;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.results.AnswerBias;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.core.statistics.PlaceStatistics;
import io.github.stbench.core.statistics.SubsetMean;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.RealTimeTable;
import io.github.stbench.report.text.TextTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The one table that a run prints. */
public final class ConsoleSummary {
    private ConsoleSummary() {}

    public static String of(RunResults results, List<GateVerdict> verdicts, Path folder) {
        List<String> lines = new ArrayList<>();
        long finished =
                results.cases().stream().filter(ResultsCaseEntry::finished).count();
        lines.add("");
        lines.add("SpatiotemporalBench: " + FigureFormat.title(results.identity()));
        lines.add(Text.oneLine(results.dataText(), 200) + ": " + finished + " of "
                + Text.count(results.cases().size(), "case") + " finished, "
                + Text.count(results.rows().size(), "question"));
        lines.add("");
        lines.addAll(scores(results).plain());
        if (results.layouts().values().stream()
                .anyMatch(place -> place != null
                        && place.hasTooFewShifts()
                        && place.headline().ci() != null)) {
            lines.add("An interval over fewer than " + ConfidenceInterval.RELIABLE_FROM_SHIFTS
                    + " shifts is only rough.");
        }
        results.cutShort().forEach(note -> lines.add("*** " + Text.oneLine(note, 400) + " ***"));
        results.spreadText().ifPresent(spread -> lines.add("The " + spread + "."));
        List<String> lost = results.layouts().keySet().stream()
                .flatMap(layout -> LostPointsText.lines(results, layout).stream())
                .toList();
        if (!lost.isEmpty()) {
            lines.add("");
            lines.addAll(lost);
        }
        RealTimeTable.of(results).ifPresent(table -> {
            lines.add("");
            lines.addAll(table.plain());
        });
        if (results.latency() != null) {
            lines.add("");
            lines.addAll(LatencyText.table(results.latency()).plain());
            lines.add(FigureFormat.method(results.latency()));
            LatencyText.details(results.latency()).ifPresent(lines::add);
            for (TextTable table : LatencyText.headroom(results.latency())) {
                lines.add("");
                lines.addAll(table.plain());
            }
        }
        lines.add("");
        for (GateVerdict verdict : verdicts) {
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

    static TextTable scores(RunResults results) {
        var table = new TextTable(
                "place", "score", "95% interval", "now", "memory", "always-unknown", "catastrophes", "too short");
        results.layouts().forEach((layout, place) -> {
            if (place == null) {
                table.row(layout, "-", "no case finished", "-", "-", "-", "-", "-");
                return;
            }
            ConfidenceInterval interval = place.headline().ci();
            table.row(
                    layout,
                    mean(place.headline().mean()),
                    FigureFormat.interval(interval) + (interval != null && place.hasTooFewShifts() ? " rough" : ""),
                    column(place, NowOrMemory.NOW),
                    column(place, NowOrMemory.MEMORY),
                    mean(place.floor()),
                    place.catastropheRate().n() + " of "
                            + place.catastropheRate().of(),
                    tooShort(results.biasIn(layout)));
        });
        return table;
    }

    /** The score charges less for a free run that is too short than for one too long, but a robot that stops short gets nowhere. */
    private static String tooShort(List<AnswerBias> bias) {
        return bias.stream()
                .filter(family -> family.family().equals("clear_path") && family.tooShort() != null)
                .findFirst()
                .map(runs -> runs.tooShort() + " of " + runs.n())
                .orElse("-");
    }

    private static String column(PlaceStatistics place, NowOrMemory scope) {
        SubsetMean column = place.columns().get(scope.word());
        return mean(column == null ? null : column.mean());
    }
}
