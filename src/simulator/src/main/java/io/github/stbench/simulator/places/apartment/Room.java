package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.simulator.places.NamedRegion;

/**
 * One room of a plan.
 *
 * @param outline runs along the middles of the walls; each room lines its own half of them
 */
record Room(RoomKind kind, FloorRect outline) {
    static final double LINING = 0.05;
    static final double HEIGHT = 2.5;

    FloorRect inside() {
        return outline.grown(-LINING);
    }

    NamedRegion region() {
        return new NamedRegion(kind.name(), kind.words(), inside(), HEIGHT);
    }
}
