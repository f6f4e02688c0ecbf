package io.github.stbench.simulator.robots.vacuum;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.rendering.model.Triangle;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.locationtech.jts.geom.Envelope;

/** What a body low enough to pass under furniture must steer round. */
final class LowObstacles {
    private LowObstacles() {}

    static List<FloorRect> among(List<PosedThing> things, RobotBody body) {
        double top = body.height() + body.underMargin();
        return things.stream()
                .filter(thing -> thing.reachesInto(body.bandBottom(), top))
                .flatMap(thing -> legs(thing, top).orElse(List.of(thing.footprint())).stream())
                .toList();
    }

    /** Present if all of a piece that is lower than {@code headroom} stands in its four quarters. */
    private static Optional<List<FloorRect>> legs(PosedThing piece, double headroom) {
        if (piece.entity().role() != ThingMobility.FIXED && piece.entity().role() != ThingMobility.LIGHT) {
            return Optional.empty();
        }
        Map<Integer, Envelope> quarters = new TreeMap<>();
        for (Triangle triangle : piece.mesh()) {
            if (triangle.points().anyMatch(point -> point.z() < headroom)) {
                List<Vec2> corners = triangle.points()
                        .map(point -> piece.pose().toLocal(Vec2.under(point)))
                        .toList();
                int quarter = quarter(corners.get(0));
                if (corners.stream().anyMatch(corner -> quarter(corner) != quarter)) {
                    return Optional.empty();
                }
                Envelope leg = quarters.computeIfAbsent(quarter, key -> new Envelope());
                corners.forEach(corner -> leg.expandToInclude(corner.x(), corner.y()));
            }
        }
        return Optional.of(quarters.values().stream()
                .map(leg -> new FloorRect(
                        piece.pose().moved(leg.centre().x, leg.centre().y), leg.getWidth(), leg.getHeight()))
                .toList());
    }

    private static int quarter(Vec2 local) {
        return (local.x() > 0 ? 2 : 0) + (local.y() > 0 ? 1 : 0);
    }
}
