package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.simulator.places.Region;

/**
 * One room of a plan.
 *
 * @param outline runs along the middles of the walls; each room lines its own half of them
 */
record Room(RoomKind kind, Rect outline) {
    static final double LINING = 0.05;
    static final double HEIGHT = 2.5;

    Rect inside() {
        return outline.grown(-LINING);
    }

    Region region() {
        return new Region(kind.name(), kind.words(), inside(), HEIGHT);
    }
}
