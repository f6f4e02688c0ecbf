package io.github.stbench.simulator.generator;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.asking.JobTolerances;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.robots.JobPlanner;
import java.util.List;

/**
 * Everything that defines a suite, apart from its seed.
 *
 * @param version until the suite is released, goes up whenever the same seed would give other questions or golds.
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
            int mostTasks) {}

    /**
     * The parts that are this robot's job, done by this robot.
     *
     * @throws BadInputException if there is none, or its camera could answer nothing
     */
    SuiteRecipe doneBy(RobotSpec robot) {
        RobotWithCamera own = RobotWithCamera.of(robot);
        FloorVisibilityCheck.require(own);
        List<JobShifts> kept = parts.stream()
                .filter(part -> part.job.id().equals(robot.job().id()))
                .map(part -> new JobShifts(
                        part.place,
                        part.job.doneBy(robot),
                        part.schedule.with(new JobTolerances(own)),
                        part.shifts,
                        part.leastTasks,
                        part.mostTasks))
                .toList();
        if (kept.isEmpty()) {
            throw new BadInputException(
                    "the suite " + name + " has no job " + robot.job().id() + "; choose another suite or robot");
        }
        kept.forEach(part -> requireRoom(robot, part.place));
        return new SuiteRecipe(name, version, kept);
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
