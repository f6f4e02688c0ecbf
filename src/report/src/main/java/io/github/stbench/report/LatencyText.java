package io.github.stbench.report;

import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.Timing;
import io.github.stbench.report.text.Figures;

/** The table of a latency report, which the console and Markdown share. */
final class LatencyText {
    private LatencyText() {}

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
