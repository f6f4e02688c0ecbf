package io.github.stbench.simulator.apartment;

import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Rect;
import io.github.stbench.simulator.geometry.Vec2;
import java.util.List;
import java.util.stream.Stream;

/**
 * Rooms round a hall, and the ways between them.
 *
 * @param rooms the hall first
 * @param entrance at one end of the hall, facing down it
 */
record FloorPlan(List<Room> rooms, List<Opening> openings, Pose entrance, double hallLength) {

    /** Floor on which nothing may be left: every doorway, and a lane down the hall. */
    List<Rect> keepClear() {
        return Stream.concat(
                        Stream.of(Rect.ahead(entrance, 0, hallLength, 0.9)),
                        openings.stream().map(Opening::passage))
                .toList();
    }

    boolean isOutdoors(Vec2 point) {
        return rooms.stream().noneMatch(room -> room.outline().grown(0.3).contains(point));
    }
}
