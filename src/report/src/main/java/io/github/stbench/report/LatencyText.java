package io.github.stbench.report;

import io.github.stbench.core.gate.ResourceLimit;
import io.github.stbench.core.realtime.Headroom;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.TimingDistribution;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.TextTable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The table of a latency report, which the console and Markdown share. */
final class LatencyText {
    private LatencyText() {}

    static TextTable table(LatencyReport latency) {
        TextTable table = new TextTable("time per", "n", "p50", "p95", "p99", "max", "allocated");
        Double bytes = latency.bytesPerFrame();
        row(table, "frame", latency.frame(), bytes == null ? "-" : FigureFormat.whole(Math.round(bytes)) + " B");
        row(table, "answer", latency.answer(), "-");
        return table;
    }

    static List<TextTable> headroom(LatencyReport latency) {
        Headroom headroom = latency.headroom();
        return headroom == null ? List.of() : List.of(HeadroomText.curve(headroom), HeadroomText.limits(headroom));
    }

    /** What JMH found beside the table, on one line. */
    static Optional<String> details(LatencyReport latency) {
        return Optional.ofNullable(latency.details())
                .map(details -> Stream.concat(
                                Stream.of("A frame's time includes "
                                        + TimingDistribution.text(details.taskAndFinishMsPerFrame())
                                        + " of task and finish"),
                                Stream.of(
                                                ResourceLimit.Resource.OTHER_CPU,
                                                ResourceLimit.Resource.RETAINED_HEAP,
                                                ResourceLimit.Resource.SLOWING)
                                        .flatMap(resource -> resource.in(latency).map(resource::text).stream()))
                        .collect(Collectors.joining("; ", "", ".")));
    }

    private static void row(TextTable table, String subject, TimingDistribution timing, String allocated) {
        table.row(
                subject,
                timing.n(),
                TimingDistribution.text(timing.p50Ms()),
                TimingDistribution.text(timing.p95Ms()),
                TimingDistribution.text(timing.p99Ms()),
                TimingDistribution.text(timing.maxMs()),
                allocated);
    }
}
