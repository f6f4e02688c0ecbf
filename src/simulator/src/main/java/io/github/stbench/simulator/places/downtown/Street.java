package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.simulator.places.NamedRegion;
import java.util.List;

/**
 * A straight street, which runs the way its rectangles face.
 *
 * @param region from wall to wall
 * @param road from kerb to kerb
 */
record Street(NamedRegion region, FloorRect road) {

    FloorRect area() {
        return region.area();
    }

    /** The left and the right kerb, each facing the road. */
    List<FloorRect.Side> kerbs() {
        return List.of(road.sides().get(1), road.sides().get(3));
    }
}
