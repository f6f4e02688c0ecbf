package io.github.stbench.questions.mapping;

import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The straight legs that a robot has driven. */
public record DrivenPath(List<Leg> legs) {
    /** The motion between two frames. */
    public record Leg(Vec2 from, Vec2 to) {}

    public double distance(ConvexPolygon shape) {
        return legs.stream()
                .mapToDouble(leg -> shape.distance(ConvexPolygon.of(List.of(leg.from, leg.to))))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The cells whose centres came within {@code reach} of the base. */
    public Set<GridCell> swept(double reach) {
        Set<GridCell> cells = new HashSet<>();
        for (Leg leg : legs) {
            Vec2 along = leg.to.minus(leg.from);
            FloorRect line =
                    FloorRect.ahead(UprightPose.of(leg.from.x(), leg.from.y(), along.degrees()), 0, along.length(), 0);
            GridCell.around(line.grown(reach), CellObservation.SIDE)
                    .filter(cell -> line.distance(cell.centre(CellObservation.SIDE)) <= reach)
                    .forEach(cells::add);
        }
        return cells;
    }
}
