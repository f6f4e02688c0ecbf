package io.github.stbench.questions.mapping;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.UprightPose;
import java.util.Optional;
import java.util.Set;

/** The floor that a body has driven over, which a robot knows to be free without a camera. */
public record DrivenFloor(Set<GridCell> cells) {
    private static final double STRIDE = CellObservation.SIDE / 2;

    public static DrivenFloor of(DrivenPath trail, RobotBody body) {
        return new DrivenFloor(trail.swept(body.width() / 2));
    }

    /** How far it reaches straight ahead of a pose. */
    public double run(UprightPose start, double cap) {
        double travel = 0;
        while (travel < cap
                && cells.contains(GridCell.at(start.moved(travel + STRIDE, 0).at(), CellObservation.SIDE))) {
            travel += STRIDE;
        }
        return travel;
    }

    /** The turn, in degrees left, after which it reaches farthest. */
    public int longestTurn(UprightPose base, double cap) {
        return FreeDistanceByHeading.of(turn -> Optional.of(run(base.turned(turn), cap)))
                .bestTurn(0)
                .orElseThrow();
    }
}
