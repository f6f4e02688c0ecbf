package io.github.stbench.simulator.places.apartment;

import java.util.Locale;

/** What a room is for, and the least it measures along the hall and away from it. */
enum RoomKind {
    HALL(0, 1.75),
    LIVING_ROOM(4.1, 4.3),
    KITCHEN(3.6, 3.8),
    BEDROOM(3.6, 3.9),
    BATHROOM(2.4, 2.6),
    STUDY(2.9, 3.1);

    final double frontage;
    final double depth;

    RoomKind(double frontage, double depth) {
        this.frontage = frontage;
        this.depth = depth;
    }

    String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    boolean isPrivate() {
        return this == BEDROOM || this == BATHROOM;
    }
}
