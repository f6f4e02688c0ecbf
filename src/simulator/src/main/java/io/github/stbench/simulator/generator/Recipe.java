package io.github.stbench.simulator.generator;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.places.Place;
import io.github.stbench.simulator.robots.Job;
import java.util.List;

/**
 * Everything that defines a suite, apart from its seed.
 *
 * @param version goes up, until the suite is released, whenever the same seed would give other questions or golds; it
 *     draws no other worlds
 */
public record Recipe(String name, int version, List<Part> parts) {

    /** Some shifts of one job, each in a place of its own and with {@code leastTasks} to {@code mostTasks} tasks. */
    public record Part(Place place, Job job, Syllabus syllabus, int shifts, int leastTasks, int mostTasks) {}

    /**
     * The parts that are this robot's job, done by this robot.
     *
     * @throws BadInputException if there is none, or its camera could answer nothing
     */
    Recipe doneBy(RobotSpec robot) {
        Robot own = Robot.of(robot);
        FloorInView.require(own);
        List<Part> kept = parts.stream()
                .filter(part -> part.job.id().equals(robot.job().id()))
                .map(part -> new Part(
                        part.place,
                        part.job.doneBy(robot),
                        part.syllabus.with(new Standards(own)),
                        part.shifts,
                        part.leastTasks,
                        part.mostTasks))
                .toList();
        if (kept.isEmpty()) {
            throw new BadInputException(
                    "the suite " + name + " has no job " + robot.job().id() + "; choose another suite or robot");
        }
        kept.forEach(part -> requireRoom(robot, part.place));
        return new Recipe(name, version, kept);
    }

    /** Planning would find the same, but only after it has tried many worlds. */
    private static void requireRoom(RobotSpec robot, Place place) {
        double needed = 2 * (robot.body().turningRadius() + robot.body().plannerMargin());
        if (needed > place.widestPassage()) {
            throw new BadInputException("the " + robot.name() + " needs " + Text.fixed(needed, 2)
                    + " m to turn in, but the doors of " + place.layout() + " are at most "
                    + Text.fixed(place.widestPassage(), 2)
                    + " m wide; give it a smaller body, or a job in a roomier place");
        }
    }
}
