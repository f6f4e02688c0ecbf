package io.github.stbench.core.dataset;

import io.github.stbench.core.dataset.format.TimelineFile;
import io.github.stbench.core.dataset.format.TimelineWorld;
import io.github.stbench.core.json.LocatedJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a run needs of a shift's {@code timeline.json}.
 *
 * @param times of each frame, in seconds since the shift's start
 */
public record ShiftFrameAndTaskTimes(List<Double> times, List<TaskSpan> tasks, Supplier<TimelineWorld> world) {

    /** The frames from {@code k0} up to but without {@code k1}. */
    public record TaskSpan(int k0, int k1, String assignment) {}

    /** The world is bound only when it is asked for: it is most of the file, and only the viewer draws it. */
    static ShiftFrameAndTaskTimes read(LocatedJson file) {
        TimelineFile.Ego ego = file.get("ego").bind(TimelineFile.Ego.class);
        List<Double> times =
                ego.keyframes().stream().map(TimelineFile.Instant::t).toList();
        List<LocatedJson> stored = file.get("ego").get("tasks").list();
        List<TaskSpan> tasks = new ArrayList<>();
        int next = 0;
        for (TimelineFile.TaskEntry task : ego.tasks()) {
            LocatedJson at = stored.get(tasks.size());
            at.get("k0").expect(task.k0() == next, next + ", since tasks follow each other");
            at.get("k1")
                    .expect(
                            next < task.k1() && task.k1() <= times.size(),
                            "from " + (next + 1) + " to " + times.size());
            String words = task.plan().assignment();
            tasks.add(new TaskSpan(next, task.k1(), words != null ? words : TaskBriefWording.describe(at.get("plan"))));
            next = task.k1();
        }
        Optional<LocatedJson> world = file.find("world");
        return new ShiftFrameAndTaskTimes(
                times,
                List.copyOf(tasks),
                () -> world.map(found -> found.bind(TimelineWorld.class)).orElse(TimelineWorld.EMPTY));
    }
}
