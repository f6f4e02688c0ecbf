package io.github.stbench.simulator.generator;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.core.suite.SuiteOverrides;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.robots.BetweenTaskRules;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.TaskTimeSpread;
import java.util.List;

/**
 * Everything that defines a suite, apart from its seed.
 *
 * @param version goes up whenever the same seed would give other questions or golds.
 *     It is not part of the seed.
 */
public record SuiteRecipe(String name, int version, List<JobShifts> parts) {

    /** Some shifts of one job, each in a place of its own and with {@code leastTasks} to {@code mostTasks} tasks. */
    public record JobShifts(
            PlaceGenerator place,
            JobPlanner job,
            QuestionSchedule schedule,
            int shifts,
            int leastTasks,
            int mostTasks,
            BetweenTaskRules rules) {

        /** Each within one day. */
        public JobShifts(
                PlaceGenerator place,
                JobPlanner job,
                QuestionSchedule schedule,
                int shifts,
                int leastTasks,
                int mostTasks) {
            this(place, job, schedule, shifts, leastTasks, mostTasks, BetweenTaskRules.ONE_DAY);
        }
    }

    /**
     * The recipe as a user has changed it.
     *
     * @throws BadInputException if it cannot be made so
     */
    SuiteRecipe with(SuiteOverrides changes) {
        List<JobShifts> kept = changes.robot().map(this::partsDoneBy).orElse(parts);
        return new SuiteRecipe(
                name, version, kept.stream().map(part -> changed(part, changes)).toList());
    }

    /** How many shifts of the same job and size come before a part. Its own are numbered on from there. */
    int shiftsLike(int index) {
        JobShifts part = parts.get(index);
        return parts.subList(0, index).stream()
                .filter(other -> other.job.id().equals(part.job.id()) && other.leastTasks == part.leastTasks)
                .mapToInt(JobShifts::shifts)
                .sum();
    }

    private JobShifts changed(JobShifts part, SuiteOverrides changes) {
        TaskTimeSpread calendar = part.rules.calendar();
        int tasks = changes.tasks().orElse(part.mostTasks);
        if (tasks > calendar.mostTasks()) {
            throw new BadInputException("a shift of " + name + " has at most " + calendar.mostTasks() + " tasks, not "
                    + tasks + (calendar == TaskTimeSpread.HOURS ? "; for more, choose the suite week" : "; set fewer"));
        }
        return new JobShifts(
                part.place,
                part.job,
                part.schedule,
                part.shifts,
                changes.tasks().orElse(part.leastTasks),
                tasks,
                new BetweenTaskRules(calendar, changes.moving().orElse(part.rules.moving())));
    }

    private List<JobShifts> partsDoneBy(RobotSpec robot) {
        RobotWithCamera own = RobotWithCamera.of(robot);
        FloorVisibilityCheck.require(own);
        List<JobShifts> kept = parts.stream()
                .filter(part -> part.job.id().equals(robot.job().id()))
                .map(part -> new JobShifts(
                        part.place,
                        part.job.doneBy(robot.withJob(part.job.robot().spec().job())),
                        part.schedule.with(new RobotTolerances(own)),
                        part.shifts,
                        part.leastTasks,
                        part.mostTasks,
                        part.rules))
                .toList();
        if (kept.isEmpty()) {
            throw new BadInputException(
                    "the suite " + name + " has no job " + robot.job().id() + "; choose another suite or robot");
        }
        kept.forEach(part -> requireRoom(robot, part.place));
        return kept;
    }

    /** Planning would find the same, but only after it has tried many worlds. */
    private static void requireRoom(RobotSpec robot, PlaceGenerator place) {
        double needed = 2 * (robot.body().turningRadius() + robot.body().plannerMargin());
        if (needed > place.widestPassage()) {
            throw new BadInputException("the " + robot.name() + " needs " + Text.fixed(needed, 2)
                    + " m to turn in, but the doors of " + place.layout() + " are at most "
                    + Text.fixed(place.widestPassage(), 2)
                    + " m wide; give it a smaller body, or a job in a roomier place");
        }
    }
}
