package io.github.stbench.simulator.places.people;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.CrowdSpec;
import io.github.stbench.simulator.places.PosedThing;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** Where a crowd can stand and walk among the things of one task. */
final class WalkableGround {
    private static final double ELBOW_ROOM = 0.33;
    private static final double STEPS_OVER = 0.02;
    private static final double FOOTFALL = 0.25;

    private final CrowdSpec crowd;
    private final List<FloorRect> obstacles;

    WalkableGround(CrowdSpec crowd, List<PosedThing> things) {
        this.crowd = crowd;
        // From the highest part, or a kerb would be in the way of those who step onto it.
        double level = crowd.ground().stream()
                .mapToDouble(part -> part.centre().z())
                .max()
                .orElse(0);
        obstacles = things.stream()
                .filter(thing -> thing.reachesInto(level + STEPS_OVER, level + SimulatedPerson.HEIGHT.max()))
                .map(PosedThing::footprint)
                .toList();
    }

    /** Uniform over the ground, whether or not something stands there. */
    Vec2 anywhere(SeededRandom random) {
        double left =
                random.between(0, crowd.ground().stream().map(FloorRect::area).reduce(0.0, Double::sum));
        Iterator<FloorRect> parts = crowd.ground().iterator();
        FloorRect part = parts.next();
        while (left > part.area() && parts.hasNext()) {
            left -= part.area();
            part = parts.next();
        }
        return part.randomPose(random).at();
    }

    /** The middles of the parts that are only for crossing, such as doorways. */
    List<Vec2> crossings() {
        return crowd.keepOut().stream().map(part -> part.centre().at()).toList();
    }

    boolean allowsStopAt(Vec2 point) {
        return levelAt(point).isPresent()
                && crowd.keepOut().stream().noneMatch(part -> part.contains(point))
                && obstacles.stream().allMatch(obstacle -> obstacle.distance(point) >= ELBOW_ROOM);
    }

    boolean allowsWalk(UprightPose from, double length) {
        double halfStride = Posture.LEFT_FOOT_FIRST.depth / 2;
        FloorRect swath = FloorRect.ahead(from, -halfStride, length + halfStride, 2 * ELBOW_ROOM);
        return obstacles.stream().noneMatch(swath::overlaps)
                && DoubleStream.iterate(length, along -> along > 0, along -> along - FOOTFALL)
                        .allMatch(along -> levelAt(from.moved(along, 0).at()).isPresent());
    }

    /** Empty off the ground. */
    OptionalDouble levelAt(Vec2 point) {
        return crowd.ground().stream()
                .filter(part -> part.contains(point))
                .mapToDouble(part -> part.centre().z())
                .max();
    }
}
