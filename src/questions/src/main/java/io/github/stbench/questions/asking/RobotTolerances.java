package io.github.stbench.questions.asking;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.robot.RobotErrorMargins;
import io.github.stbench.core.scoring.CreditConstants;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.questions.things.IdentifiedThing;

/** How well a robot needs to know things, which follows from its body and its {@link RobotErrorMargins}. */
public record RobotTolerances(RobotWithCamera robot) {

    public double clearance() {
        return robot.spec().margins().clearance();
    }

    public double refindRadius() {
        return robot.spec().margins().refindRadius();
    }

    public double matchRadius() {
        return robot.spec().margins().matchRadius();
    }

    /** The least free run that is worth driving. */
    public double shortestUsefulRun() {
        return Decimals.round(robot.body().length() + clearance(), 6);
    }

    /** The most error that a fair question's evidence may have. */
    public double allowedError() {
        return clearance() / 2;
    }

    /** Whether a base at this height is on the robot's own floor. */
    public boolean isOnFloor(double bottom) {
        return bottom <= robot.body().climb() + 1e-6;
    }

    /** What a large thing adds to any tolerance on its middle. */
    public static double widening(IdentifiedThing thing) {
        return Math.max(0, thing.size().longerSide() / 2 - CreditConstants.COMPACT);
    }
}
