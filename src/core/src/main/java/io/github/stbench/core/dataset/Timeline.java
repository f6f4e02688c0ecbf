package io.github.stbench.core.dataset;

import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a run needs of a shift's {@code timeline.json}.
 *
 * @param times of each keyframe, in seconds since the shift's start
 * @param world unchecked, since only the viewer draws it
 */
public record Timeline(Job job, List<Double> times, List<Task> tasks, Optional<Fields> world) {

    /** The keyframes from {@code k0} up to but without {@code k1}. */
    public record Task(int k0, int k1, String assignment) {}

    static Timeline read(Path path) {
        Fields file = JsonFiles.document(path);
        Job job = file.get("episode").get("job").oneOf(List.of(Job.values()), Job::id);
        List<Double> times = file.get("ego").get("keyframes").list().stream()
                .map(frame -> frame.get("t").number())
                .toList();
        List<Task> tasks = new ArrayList<>();
        int next = 0;
        for (Fields task : file.get("ego").get("tasks").list()) {
            int k1 = task.get("k1").integer();
            task.get("k0").expect(task.get("k0").integer() == next, next + ", since tasks follow each other");
            task.get("k1").expect(next < k1 && k1 <= times.size(), "from " + (next + 1) + " to " + times.size());
            tasks.add(new Task(next, k1, Assignment.describe(task.get("plan"))));
            next = k1;
        }
        return new Timeline(job, times, List.copyOf(tasks), file.find("world"));
    }
}
