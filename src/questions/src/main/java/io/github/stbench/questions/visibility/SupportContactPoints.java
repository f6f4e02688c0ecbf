package io.github.stbench.questions.visibility;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.DepthRowPoints;
import io.github.stbench.questions.things.PlacedThing;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects the points at which a thing is seen to meet what it stands on. */
final class SupportContactPoints {
    private static final double HEIGHT = 0.02;

    /** Contacts are thinned to one in each square of this side. */
    private static final double SPACING = 0.01;

    private final double bottom;
    private final Vector3 eye;
    private final double focal;

    /** No point higher than this can be one. */
    private final double ceiling;

    private final Map<GridCell, Vec2> found = new LinkedHashMap<>();
    private @Nullable GridCell latest;

    SupportContactPoints(PlacedThing thing, FrameViewpoint from) {
        bottom = thing.bottom();
        eye = from.floorPoint().atHeight(from.camera().z());
        focal = from.focal();
        double farthest = thing.middle().distance(from.floorPoint())
                + thing.entity().size().longerSide()
                + eye.z();
        ceiling = bottom + Math.max(HEIGHT, farthest / focal);
    }

    void add(DepthRowPoints points, int start, int end) {
        points.forEachBetween(
                Double.NEGATIVE_INFINITY,
                ceiling,
                start,
                end,
                column -> add(new Vec2(points.x(column), points.y(column)), points.z(column)));
    }

    private void add(Vec2 at, double z) {
        if (z - bottom <= HEIGHT || z - bottom <= at.atHeight(z).minus(eye).length() / focal) {
            GridCell square = GridCell.at(at, SPACING);
            if (!square.equals(latest)) {
                latest = square;
                found.putIfAbsent(square, at);
            }
        }
    }

    List<Vec2> points() {
        return List.copyOf(found.values());
    }
}
