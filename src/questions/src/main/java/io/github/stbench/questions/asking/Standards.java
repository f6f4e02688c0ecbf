package io.github.stbench.questions.asking;

import io.github.stbench.core.dataset.Needs;
import io.github.stbench.core.scoring.Rules;
import io.github.stbench.questions.geometry.Decimals;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.questions.things.KnownThing;

/**
 * How well a job needs to know things.
 *
 * @param clearance the gap it keeps from anything it might hit
 * @param refindRadius how near it must come to a thing to find it again
 * @param matchRadius how near an item of a list must be to count as a thing
 */
public record Standards(Robot robot, double clearance, double refindRadius, double matchRadius) {
    public Standards(Robot robot, Needs needs) {
        this(robot, needs.clearance(), needs.refindRadius(), needs.matchRadius());
    }

    /** The least free run that is worth driving. */
    public double threshold() {
        return Decimals.round(robot.body().length() + clearance, 6);
    }

    /** How much doubt a fair question may leave. */
    public double doubt() {
        return clearance / 2;
    }

    /** Whether a base at this height is on the robot's own floor. */
    public boolean isOnFloor(double bottom) {
        return bottom <= robot.body().climb() + 1e-6;
    }

    /** What a large thing adds to any tolerance on its middle. */
    public static double widening(KnownThing thing) {
        return Math.max(0, thing.size().longerSide() / 2 - Rules.COMPACT);
    }
}
