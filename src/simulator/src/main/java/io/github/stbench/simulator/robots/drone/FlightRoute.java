package io.github.stbench.simulator.robots.drone;

import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.WorkStation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A way from the nest to a drop zone.
 *
 * @param points the ends of its straight legs, from the nest on
 */
record FlightRoute(WorkStation zone, List<Vec2> points) {
    /** The metres that could be flown in the time that a stop to turn takes. */
    private static final double TURN_COST = 15;

    double effort() {
        return IntStream.range(1, points.size())
                .mapToDouble(end -> points.get(end).distance(points.get(end - 1)) + TURN_COST)
                .sum();
    }

    List<Vec2> back() {
        List<Vec2> back = new ArrayList<>(points);
        Collections.reverse(back);
        return back;
    }
}
