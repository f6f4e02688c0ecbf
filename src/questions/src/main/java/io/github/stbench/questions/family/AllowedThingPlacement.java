package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.RobotTolerances;

/** Where the things that a job is asked about may stand. A low camera cannot place what is on a shelf. */
public enum AllowedThingPlacement {
    ANY,
    ON_THE_FLOOR;

    boolean admits(double bottom, RobotTolerances tolerances) {
        return this == ANY || tolerances.isOnFloor(bottom);
    }
}
