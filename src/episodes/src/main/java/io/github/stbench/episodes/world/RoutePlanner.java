package io.github.stbench.episodes.world;

import static java.util.Comparator.comparingDouble;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.robots.Roadmap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Plans routes around given obstacles. */
public final class RoutePlanner {
    private static final double BERTH = HelperDimensions.RADIUS + 0.05;
    private static final double CELL = 0.1;
    private static final int BEARINGS = 24;

    /** A route can start or end wherever no obstacle is nearer than this. */
    public static final double ROOM_TO_PLAN = BERTH + 1.5 * CELL;

    private final List<FloorRect> rooms;
    private final Roadmap roadmap;

    public RoutePlanner(List<FloorRect> rooms, List<FloorRect> obstacles) {
        this.rooms = rooms;
        roadmap = new Roadmap(rooms.stream().map(room -> room.grown(CELL)).toList(), obstacles, BERTH, CELL);
    }

    public From from(Vec2 start) {
        return new From(start, roadmap.from(start));
    }

    public record Route(Vec2 start, List<Vec2> corners) {
        public double length() {
            return IntStream.range(0, corners.size())
                    .mapToDouble(i -> corners.get(i).distance(i == 0 ? start : corners.get(i - 1)))
                    .sum();
        }
    }

    public final class From {
        private final Vec2 start;
        private final Roadmap.Routes routes;

        private From(Vec2 start, Roadmap.Routes routes) {
            this.start = start;
            this.routes = routes;
        }

        public Optional<Route> to(Vec2 goal) {
            return routes.reach(goal) ? Optional.of(new Route(start, routes.to(goal))) : Optional.empty();
        }

        /** To an arm's length from a point or a little more, in the same room, on the nearest side that is free. */
        public Optional<Route> toReach(Vec2 point) {
            return toStandOff(point, HelperDimensions.ARM).or(() -> toStandOff(point, HelperDimensions.ARM + CELL));
        }

        private Optional<Route> toStandOff(Vec2 point, double distance) {
            return IntStream.range(0, BEARINGS)
                    .mapToObj(i -> point.plus(Vec2.heading(360.0 * i / BEARINGS).times(distance)))
                    .filter(stand -> isSafelyReached(stand)
                            && rooms.stream().anyMatch(room -> room.contains(stand) && room.contains(point)))
                    .min(comparingDouble(start::distance))
                    .flatMap(this::to);
        }

        /** The next route starts from a rounded pose, which must not fall into a cell that is not free. */
        private boolean isSafelyReached(Vec2 stand) {
            return new FloorRect(new UprightPose(stand, 0, Vec2.EAST), 0.03, 0.03)
                    .corners().stream().allMatch(routes::reach);
        }
    }
}
