package io.github.stbench.episodes;

import io.github.stbench.Point;
import io.github.stbench.Robot;
import java.util.List;

/**
 * The task and its rules.
 *
 * @param vision whether the camera is all that tells of the world; then there are no rooms, obstacles or items
 * @param obstacles the walls, furniture and clutter, none of which ever moves
 */
public record Briefing(
        String instruction, Robot robot, boolean vision, int maxSteps, List<Area> rooms, List<Area> obstacles) {
    /** Copies the lists. */
    public Briefing {
        rooms = List.copyOf(rooms);
        obstacles = List.copyOf(obstacles);
    }

    /**
     * A rectangle on the floor.
     *
     * @param name such as "kitchen" or "sofa"
     * @param corners counter-clockwise
     */
    public record Area(String name, List<Point> corners) {
        /** Copies the corners. */
        public Area {
            corners = List.copyOf(corners);
        }
    }
}
