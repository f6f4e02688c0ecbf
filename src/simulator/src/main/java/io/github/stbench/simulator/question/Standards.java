package io.github.stbench.simulator.question;

import io.github.stbench.simulator.geometry.Decimals;
import io.github.stbench.simulator.robot.Robot;

/**
 * How well a job needs to know things.
 *
 * @param clearance the gap it keeps from anything it might hit
 * @param refindRadius how near it must come to a thing to find it again
 */
public record Standards(Robot robot, double clearance, double refindRadius) {

    /** The least free run that is worth driving. */
    public double threshold() {
        return Decimals.round(robot.body().length() + clearance, 6);
    }

    /** How much doubt a fair question may leave. */
    public double doubt() {
        return clearance / 2;
    }
}
