package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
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
record FloorPlan(List<Room> rooms, List<Opening> openings, Pose entrance, double hallLength, Pose dock) {
    static final double DOCK_APRON_WIDTH = 0.7;

    /** Floor on which nothing may be left: every doorway, a lane down the hall and the way off the dock. */
    List<Rect> keepClear() {
        return Stream.concat(
                        Stream.of(Rect.ahead(entrance, 0, hallLength, 0.9), Rect.ahead(dock, 0, 1.1, DOCK_APRON_WIDTH)),
                        openings.stream().map(Opening::passage))
                .toList();
    }

    boolean isOutdoors(Vec2 point) {
        return rooms.stream().noneMatch(room -> room.outline().grown(0.3).contains(point));
    }
}
