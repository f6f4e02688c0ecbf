package io.github.stbench.report.text;

import io.github.stbench.core.Text;
import io.github.stbench.core.realtime.RealTimeTally;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunResults;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What thinking cost each robot in a run in real time. The console, Markdown and the viewer share it. */
public final class RealTimeTable {
    private RealTimeTable() {}

    public static Optional<TextTable> of(RunResults results) {
        Map<String, RealTimeTally> byRobot = new TreeMap<>();
        for (ResultsCaseEntry entry : results.cases()) {
            if (entry.finished() && entry.realTime() != null) {
                byRobot.merge(entry.robot(), entry.realTime(), RealTimeTally::plus);
            }
        }
        TextTable table =
                new TextTable("in real time", "frames dropped", "answers late", "travel for an answer", "at most");
        byRobot.forEach((robot, tally) -> table.row(
                robot,
                tally.dropped() + " of " + tally.frames(),
                tally.late() + " of " + tally.answers(),
                metres(tally.metres() / Math.max(1, tally.answers())),
                metres(tally.mostMetres())));
        return byRobot.isEmpty() ? Optional.empty() : Optional.of(table);
    }

    private static String metres(double metres) {
        return Text.fixed(metres, 3) + " m";
    }
}
