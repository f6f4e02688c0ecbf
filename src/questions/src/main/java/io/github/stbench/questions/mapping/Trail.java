package io.github.stbench.questions.mapping;

import io.github.stbench.questions.geometry.Cell;
import io.github.stbench.questions.geometry.Hull;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Vec2;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The straight legs that a robot has driven. */
public record Trail(List<Leg> legs) {
    /** The motion between two frames. */
    public record Leg(Vec2 from, Vec2 to) {}

    public double distance(Hull shape) {
        return legs.stream()
                .mapToDouble(leg -> shape.distance(Hull.of(List.of(leg.from, leg.to))))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The cells whose centres came within {@code reach} of the base. */
    public Set<Cell> swept(double reach) {
        Set<Cell> cells = new HashSet<>();
        for (Leg leg : legs) {
            Vec2 along = leg.to.minus(leg.from);
            Rect line = Rect.ahead(Pose.of(leg.from.x(), leg.from.y(), along.degrees()), 0, along.length(), 0);
            Cell.around(line.grown(reach), Patch.SIDE)
                    .filter(cell -> line.distance(cell.centre(Patch.SIDE)) <= reach)
                    .forEach(cells::add);
        }
        return cells;
    }
}
