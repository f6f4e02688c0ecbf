package io.github.stbench.episodes;

import io.github.stbench.Frame;
import io.github.stbench.Point;
import io.github.stbench.Usage;

/**
 * The robot's controls, the same as those of the {@code robo} command. Looking is free; each step of a motion counts
 * against the budget, and a motion stops when the robot runs into something.
 *
 * <p>A request that is refused, or that comes after the episode's end, throws {@link RoboException}.
 */
public interface Robo {
    /** The most steps of one {@link #act}. */
    int MAX_REPEAT = 50;

    /** The task and its rules. */
    Briefing info();

    /** What the robot knows now, without a picture. */
    Observation observe();

    /** A picture from the camera, which an {@link io.github.stbench.Agent} can observe as it is. */
    Frame look();

    /** Holds an action for some steps. */
    Motion act(Action action, int repeat);

    /** Turns towards a place and drives straight at it until within the tolerance, in metres. It avoids nothing. */
    Motion moveTo(Point target, double tolerance, int maxSteps);

    /** Drives straight onto a place, for 100 steps at most. */
    default Motion moveTo(Point target) {
        return moveTo(target, 0.01, 100);
    }

    /** Drives ahead, or back if negative. */
    default Motion drive(double metres) {
        return Action.spread(this, metres / Action.METRES_PER_STEP, share -> new Action(share, 0, 0, 0));
    }

    /** Turns on the spot, to the right if negative. */
    default Motion turn(double degreesLeft) {
        return Action.spread(this, degreesLeft / Action.TURN_DEG_PER_STEP, share -> new Action(0, share, 0, 0));
    }

    /**
     * Closes the gripper (1) on the nearest thing within reach, or opens it (-1) over the bin if that is within reach,
     * else over the floor ahead. The reach is 0.75 m from the base's centre, and 30° to either side.
     */
    Motion grip(double value);

    /** Ends the episode and has it judged. The reply is what the robot says to the person who asked. */
    void done(String reply);

    /** Ends the episode as a failure. */
    void giveUp(String reason);

    /** Adds language-model tokens to the episode's bill, at the model's list price if that is known. */
    void report(Usage usage);

    /** Adds tokens that cost a known number of dollars. */
    void report(String model, Usage.Tokens tokens, double usd);
}
