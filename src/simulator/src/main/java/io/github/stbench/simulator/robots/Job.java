package io.github.stbench.simulator.robots;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import java.util.Optional;

/** Plans the tasks of one kind of robot. */
public interface Job {

    /** With its version, such as {@code helper/1}. */
    default String id() {
        return robot().spec().job().id();
    }

    Robot robot();

    Routine routine();

    /** The same job, done by another robot. */
    default Job doneBy(RobotSpec other) {
        throw new BadInputException("the job " + id() + " cannot be given to another robot");
    }

    /** Plans and performs one task from the site's home and back; empty if this world leaves it nothing to do. */
    Optional<Task> perform(Site site, Scene scene, double startS, Dice dice);
}
