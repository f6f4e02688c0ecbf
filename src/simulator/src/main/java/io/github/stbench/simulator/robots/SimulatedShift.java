package io.github.stbench.simulator.robots;

import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.LightingPreset;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.people.ShiftPeople;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Some tasks of one job in one world, with unobserved gaps between them. */
public record SimulatedShift(GeneratedPlace site, TaskTimeSpread calendar, List<CompletedTask> tasks) {
    /** Over many tasks, one is likely to find its way blocked. */
    private static final int TRIES_A_TASK = 3;

    /** Within one day. */
    public static Optional<SimulatedShift> plan(
            PlaceGenerator place, JobPlanner job, int taskCount, SeededRandom random) {
        return plan(place, job, taskCount, BetweenTaskRules.ONE_DAY, random);
    }

    /** Empty if the job cannot be done in the world that this generator draws. */
    public static Optional<SimulatedShift> plan(
            PlaceGenerator place, JobPlanner job, int taskCount, BetweenTaskRules rules, SeededRandom random) {
        GeneratedPlace site = place.draw(random.fork("site"));
        BetweenTaskThingMover mover = new BetweenTaskThingMover(site, job.robot(), rules.moving());
        SceneSnapshot first = mover.atFirst(site.firstScene(random.fork("scene")), random.fork("absent"));
        List<CompletedTask> tasks = new ArrayList<>(
                job.perform(site, first, 0, random.fork("task", 0)).stream().toList());
        for (int index = 1; index < taskCount && tasks.size() == index; index++) {
            CompletedTask previous = tasks.get(index - 1);
            SeededRandom gap = random.fork("gap", index);
            double start = rules.calendar()
                    .startOf(index, taskCount, previous.lastFrame().t(), gap);
            for (int attempt = 0; attempt < TRIES_A_TASK && tasks.size() == index; attempt++) {
                SceneSnapshot scene =
                        site.withFurnitureShifted(previous.lastFrame().scene(), rules.moving() / 2, gap);
                job.perform(site, scene, start, random.fork("task", index, attempt))
                        .ifPresent(task -> tasks.add(mover.changedBefore(task, previous, gap.fork("things"))));
            }
        }
        if (tasks.size() < taskCount
                || tasks.stream().mapToInt(task -> task.frames().size()).sum()
                        < rules.calendar().leastFrames(taskCount)) {
            return Optional.empty();
        }
        ShiftPeople people = new ShiftPeople(site.crowd(), random.fork("people"));
        return Optional.of(new SimulatedShift(
                site,
                rules.calendar(),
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
        for (int end = tasks.get(0).frames().size();
                end <= k;
                end += tasks.get(task).frames().size()) {
            task++;
        }
        return task;
    }

    /** The light does not change within a task. */
    public LightingPreset timeOfDayAt(int k) {
        return calendar.lightAt(tasks.get(taskAt(k)).frames().get(0).t());
    }
}
