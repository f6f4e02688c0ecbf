package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;
import java.util.stream.Stream;

/**
 * Rooms round a hall, and the ways between them.
 *
 * @param rooms the hall first
 * @param entrance at one end of the hall, facing down it
 * @param dock the foot of the hall's wall behind the vacuum's dock, facing out
 */
record FloorPlan(List<Room> rooms, List<Doorway> openings, UprightPose entrance, double hallLength, UprightPose dock) {
    static final double DOCK_APRON_WIDTH = 0.7;

    /** Floor on which nothing may be left: every doorway, a lane down the hall and the way off the dock. */
    List<FloorRect> keepClear() {
        return Stream.concat(
                        Stream.of(
                                FloorRect.ahead(entrance, 0, hallLength, 0.9),
                                FloorRect.ahead(dock, 0, 1.1, DOCK_APRON_WIDTH)),
                        openings.stream().map(Doorway::passage))
                .toList();
    }

    boolean isOutdoors(Vec2 point) {
        return rooms.stream().noneMatch(room -> room.outline().grown(0.3).contains(point));
    }
}
