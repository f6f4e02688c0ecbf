package io.github.stbench.simulator.robots;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import java.util.Optional;

/** What one robot does for a living. */
public interface Job {

    /** With its version, such as {@code helper/1}. */
    String id();

    Robot robot();

    /** Plans and performs one task from the site's home and back; empty if this world leaves it nothing to do. */
    Optional<Task> perform(Site site, Scene scene, double startS, Dice dice);
}
