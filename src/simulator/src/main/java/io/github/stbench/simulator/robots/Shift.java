package io.github.stbench.simulator.robots;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.simulator.places.Place;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.places.people.People;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Some tasks of one job in one world, with unobserved gaps between them. */
public record Shift(Site site, List<Task> tasks) {
    private static final double SHORTEST_GAP_S = 600;
    private static final double LONGEST_GAP_S = 3 * 3600;
    private static final double ALL_GAPS_S = 6 * 3600;

    /** Empty if the job cannot be done in the world these dice draw. */
    public static Optional<Shift> plan(Place place, Job job, int taskCount, Dice dice) {
        Site site = place.draw(dice.fork("site"));
        Scene scene = site.firstScene(dice.fork("scene"));
        List<Task> tasks = new ArrayList<>();
        double time = 0;
        for (int index = 0; index < taskCount; index++) {
            if (index > 0) {
                Dice gapDice = dice.fork("gap", index);
                double gap = gapDice.logBetween(SHORTEST_GAP_S, Math.min(LONGEST_GAP_S, ALL_GAPS_S / (taskCount - 1)));
                Keyframe last = tasks.get(index - 1).lastFrame();
                scene = site.afterGap(last.scene(), gap, gapDice);
                time = last.t() + gap;
            }
            Optional<Task> task = job.perform(site, scene, time, dice.fork("task", index));
            if (task.isEmpty()) {
                return Optional.empty();
            }
            tasks.add(task.get());
        }
        People people = new People(site.crowd(), dice.fork("people"));
        return Optional.of(new Shift(
                site,
                IntStream.range(0, taskCount)
                        .mapToObj(index -> tasks.get(index).among(people, job.robot(), dice.fork("people", index)))
                        .toList()));
    }

    public List<Keyframe> frames() {
        return tasks.stream().flatMap(task -> task.frames().stream()).toList();
    }

    /** The number of a task's first frame, or with the task count, of all frames. */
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
}
