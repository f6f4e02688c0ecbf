package io.github.stbench.simulator.robots;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.SceneSnapshot;
import java.util.Optional;

public interface JobPlanner {

    /** With its version, such as {@code helper/1}. */
    default String id() {
        return robot().spec().job().id();
    }

    RobotWithCamera robot();

    FrameAndStatusRules routine();

    /** The same job, done by another robot. */
    default JobPlanner doneBy(RobotSpec other) {
        throw new BadInputException("the job " + id() + " cannot be given to another robot");
    }

    /** Plans and performs one task from the place's home and back; empty if this world leaves it nothing to do. */
    Optional<CompletedTask> perform(GeneratedPlace place, SceneSnapshot scene, double startS, SeededRandom random);
}
