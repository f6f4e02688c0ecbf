package io.github.stbench.core.dataset;

import io.github.stbench.core.dataset.format.CaseHeader;
import io.github.stbench.core.json.LocatedJson;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.stream.IntStream;

/**
 * The part of a shift that a case shows, in the shift's numbering: tasks {@code firstTask} to {@code lastTask}, which
 * are the frames from {@code k0} up to but without {@code k1}.
 *
 * @param t0 the shift's time at {@code k0}
 * @param startClock what the agent's clock shows then
 */
public record CaseWindow(int firstTask, int lastTask, int k0, int k1, double t0, LocalDateTime startClock) {

    static CaseWindow read(LocatedJson file, ShiftFrameAndTaskTimes timeline) {
        CaseHeader header = file.bind(CaseHeader.class);
        int first = header.a();
        int last = header.b();
        int tasks = timeline.tasks().size();
        file.get("a").expect(0 <= first && first < tasks, "one of the shift's " + tasks + " tasks");
        file.get("b").expect(first <= last && last < tasks, "a task from " + first + " to " + (tasks - 1));
        int k0 = timeline.tasks().get(first).k0();
        int k1 = timeline.tasks().get(last).k1();
        file.get("k0").expect(header.k0() == k0, k0 + ", where the shift's timeline starts that task");
        file.get("k1").expect(header.k1() == k1, k1 + ", where the shift's timeline ends that task");
        return new CaseWindow(first, last, k0, k1, header.t0(), LocalDateTime.parse(header.startClock()));
    }

    /** The frames that a {@code case.json} claims, for those who have no timeline to check it against. */
    public static IntStream frameNumbers(LocatedJson file) {
        CaseHeader header = file.bind(CaseHeader.class);
        return IntStream.range(header.k0(), header.k1());
    }

    public int steps() {
        return k1 - k0;
    }

    /** The agent's clock at a time of the shift. The rounding is done in doubles, as the dataset's own tool does it. */
    public LocalDateTime clockAt(double t) {
        long tenths = (long) Math.floor((t - t0) * 10 + 0.5);
        return startClock.plus(Duration.ofMillis(100 * tenths));
    }
}
