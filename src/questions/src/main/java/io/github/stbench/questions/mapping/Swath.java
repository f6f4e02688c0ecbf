package io.github.stbench.questions.mapping;

import io.github.stbench.core.robot.Body;
import io.github.stbench.questions.geometry.Cell;
import io.github.stbench.questions.geometry.Pose;
import java.util.Optional;
import java.util.Set;

/** The floor that a body has driven over, which a robot knows to be free without a camera. */
public record Swath(Set<Cell> cells) {
    private static final double STRIDE = Patch.SIDE / 2;

    public static Swath of(Trail trail, Body body) {
        return new Swath(trail.swept(body.width() / 2));
    }

    /** How far it reaches straight ahead of a pose. */
    public double run(Pose start, double cap) {
        double travel = 0;
        while (travel < cap
                && cells.contains(Cell.at(start.moved(travel + STRIDE, 0).at(), Patch.SIDE))) {
            travel += STRIDE;
        }
        return travel;
    }

    /** The turn, in degrees left, after which it reaches farthest. */
    public int longestTurn(Pose base, double cap) {
        return Fan.of(turn -> Optional.of(run(base.turned(turn), cap)))
                .bestTurn(0)
                .orElseThrow();
    }
}
