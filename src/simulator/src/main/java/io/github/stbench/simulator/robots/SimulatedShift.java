package io.github.stbench.simulator.robots;

import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.people.ShiftPeople;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Some tasks of one job in one world, with unobserved gaps between them. */
public record SimulatedShift(GeneratedPlace site, List<CompletedTask> tasks) {
    private static final double SHORTEST_GAP_S = 600;
    private static final double LONGEST_GAP_S = 3 * 3600;
    private static final double ALL_GAPS_S = 6 * 3600;

    /** Empty if the job cannot be done in the world that this generator draws. */
    public static Optional<SimulatedShift> plan(
            PlaceGenerator place, JobPlanner job, int taskCount, SeededRandom random) {
        GeneratedPlace site = place.draw(random.fork("site"));
        Scene scene = site.firstScene(random.fork("scene"));
        List<CompletedTask> tasks = new ArrayList<>();
        double time = 0;
        for (int index = 0; index < taskCount; index++) {
            if (index > 0) {
                SeededRandom gapRandom = random.fork("gap", index);
                double gap =
                        gapRandom.logBetween(SHORTEST_GAP_S, Math.min(LONGEST_GAP_S, ALL_GAPS_S / (taskCount - 1)));
                SimulatedFrame last = tasks.get(index - 1).lastFrame();
                scene = site.afterGap(last.scene(), gap, gapRandom);
                time = last.t() + gap;
            }
            Optional<CompletedTask> task = job.perform(site, scene, time, random.fork("task", index));
            if (task.isEmpty()) {
                return Optional.empty();
            }
            tasks.add(task.get());
        }
        ShiftPeople people = new ShiftPeople(site.crowd(), random.fork("people"));
        return Optional.of(new SimulatedShift(
                site,
                IntStream.range(0, taskCount)
                        .mapToObj(index -> tasks.get(index).among(people, job.robot(), random.fork("people", index)))
                        .toList()));
    }

    public List<SimulatedFrame> frames() {
        return tasks.stream().flatMap(task -> task.frames().stream()).toList();
    }

    /** The number of a task's first frame, or, for the task after the last, the number of frames. */
    public int firstFrameOf(int task) {
        return tasks.subList(0, task).stream()
                .mapToInt(earlier -> earlier.frames().size())
                .sum();
    }

    public int taskAt(int k) {
        int task = 0;
        while (firstFrameOf(task + 1) <= k) {
            task++;
        }
        return task;
    }
}
