package io.github.stbench.report.viewer;

import io.github.stbench.core.Text;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.results.LatencyDetails;
import io.github.stbench.core.results.LatencyPercentile;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.TimingDistribution;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.RealTimeTable;
import io.github.stbench.report.text.TextTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run in the overview: what it was, how fast, and what it cost.
 *
 * @param realTime a table with its header; empty if the robot waited
 * @param spending labelled figures, in order
 */
record RunCardData(
        String system,
        boolean hasConditions,
        String setup,
        List<String> notes,
        @Nullable LatencyCard latency,
        List<List<String>> realTime,
        Map<String, String> spending) {
    private static final int SLOWEST = 5;

    record LatencyCard(
            String method,
            Map<String, String> frame,
            Map<String, String> answer,
            List<SlowFrame> slowest,
            List<LatencyDetails.GrowthCurve> growth,
            List<HeadroomCurve> headroom) {}

    record HeadroomCurve(String layout, List<Xy> scores, String limit) {}

    record SlowFrame(String caseId, int step, String time) {}

    static RunCardData of(RunResults run, String name) {
        return new RunCardData(
                name,
                Conditions.of(run.identity().stream()) != Conditions.CLEAN,
                Text.oneLine(
                        FigureFormat.finished(run.cases()) + "; " + FigureFormat.settings(run.identity()) + "; sandbox "
                                + run.identity().agent().sandbox(),
                        400),
                run.notes().stream().map(note -> Text.oneLine(note, 400)).toList(),
                run.latency() == null ? null : latency(run.latency()),
                RealTimeTable.of(run).map(TextTable::cells).orElse(List.of()),
                spending(run));
    }

    private static LatencyCard latency(LatencyReport report) {
        return new LatencyCard(
                FigureFormat.method(report),
                percentiles(report.frame()),
                percentiles(report.answer()),
                report.slowest().stream()
                        .limit(SLOWEST)
                        .map(frame -> new SlowFrame(frame.caseId(), frame.step(), TimingDistribution.text(frame.ms())))
                        .toList(),
                report.details() == null ? List.of() : report.details().growth(),
                Stream.ofNullable(report.headroom())
                        .flatMap(headroom -> headroom.places().entrySet().stream())
                        .map(place -> new HeadroomCurve(
                                place.getKey(),
                                place.getValue().scores(),
                                place.getValue().text()))
                        .toList());
    }

    private static Map<String, String> percentiles(TimingDistribution timing) {
        Map<String, String> times = new LinkedHashMap<>();
        for (LatencyPercentile percentile : LatencyPercentile.values()) {
            times.put(percentile.word(), TimingDistribution.text(timing.at(percentile)));
        }
        return times;
    }

    private static Map<String, String> spending(RunResults run) {
        List<ResultsCaseEntry> played =
                run.cases().stream().filter(ResultsCaseEntry::played).toList();

        Map<String, String> figures = new LinkedHashMap<>();
        figures.put("cost", FigureFormat.dollars(run.costUsd()));
        figures.put("tokens in", FigureFormat.tokens(played, "tokens_in"));
        figures.put("of which cached", FigureFormat.tokens(played, "tokens_cached_in"));
        figures.put("tokens out", FigureFormat.tokens(played, "tokens_out"));
        figures.put("agent's time", Text.fixed(FigureFormat.seconds(played), 1) + " s");
        return figures;
    }
}
