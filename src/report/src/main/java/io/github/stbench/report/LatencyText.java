package io.github.stbench.report;

import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.Timing;

/** The parts of a latency report that the console and Markdown share. */
final class LatencyText {
    private LatencyText() {}

    static String method(LatencyReport latency) {
        return switch (latency.source()) {
            case JMH -> "Latency by JMH, in a warmed-up fork; JPEG decoding is left out.";
            case JMH_EXTERNAL ->
                "Latency by JMH, of an agent in its own process; the pipe and its own JPEG decoding are included.";
            case SCORING_RUN ->
                "Latency of the scoring run itself, not by JMH: no warm-up, and the agent's JPEG decoding is included.";
        };
    }

    static Table table(LatencyReport latency) {
        Table table = new Table("time per", "n", "p50", "p95", "p99", "max", "allocated");
        Double bytes = latency.bytesPerFrame();
        row(table, "frame", latency.frame(), bytes == null ? "-" : Figures.whole(Math.round(bytes)) + " B");
        row(table, "answer", latency.answer(), "-");
        return table;
    }

    private static void row(Table table, String subject, Timing timing, String allocated) {
        table.row(
                subject,
                timing.n(),
                Timing.text(timing.p50Ms()),
                Timing.text(timing.p95Ms()),
                Timing.text(timing.p99Ms()),
                Timing.text(timing.maxMs()),
                allocated);
    }
}
