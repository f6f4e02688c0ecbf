package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;

/**
 * A gap in a wall.
 *
 * @param middle on the wall's centre line, facing into {@code room}
 * @param hasDoor or else it is an arch
 */
record Doorway(UprightPose middle, double width, Room room, boolean hasDoor) {
    static final double HEIGHT = 2.05;

    /** The floor that must stay clear for the leaf to swing and a robot to pass. */
    FloorRect passage() {
        return FloorRect.ahead(middle, -1, hasDoor ? width + 0.85 : 1, width + 0.2);
    }

    /** The floor on which somebody would be standing in the doorway. */
    FloorRect threshold() {
        return new FloorRect(middle, 1, width);
    }
}
