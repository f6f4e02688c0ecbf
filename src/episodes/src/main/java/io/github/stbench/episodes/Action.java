package io.github.stbench.episodes;

import java.util.function.DoubleFunction;

/**
 * What the robot does for one step of a tenth of a second. Each value is a share of the top speed, from -1 to 1.
 *
 * @param forward backward if negative
 * @param turn to the left
 * @param tilt of the camera, upward
 * @param grip closes if positive and opens if negative; either takes five steps at full speed
 */
public record Action(double forward, double turn, double tilt, double grip) {
    /** How far a {@code forward} of 1 goes. */
    public static final double METRES_PER_STEP = 0.08;

    /** How far a {@code turn} of 1 goes. */
    public static final double TURN_DEG_PER_STEP = 4.5;

    /** How far a {@code tilt} of 1 goes. */
    public static final double TILT_DEG_PER_STEP = 5;

    /** Spreads so many steps' worth of motion evenly over whole steps, and over as many requests as they need. */
    static Motion spread(Robo robo, double fullSteps, DoubleFunction<Action> atShare) {
        int steps = (int) Math.max(1, Math.ceil(Math.abs(fullSteps)));
        Action action = atShare.apply(fullSteps / steps);
        int executed = 0;
        Motion last;
        do {
            last = robo.act(action, Math.min(Robo.MAX_REPEAT, steps - executed));
            executed += last.executedSteps();
        } while (executed < steps && last.reached() && !last.ended());
        return new Motion(executed, executed == steps && last.reached(), last.ended(), last.observation());
    }
}
