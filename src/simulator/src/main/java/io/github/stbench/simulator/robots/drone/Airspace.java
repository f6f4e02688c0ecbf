package io.github.stbench.simulator.robots.drone;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.WorkStation;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The air above the streets, and the ways through it that keep clear of the walls. */
final class Airspace {
    private static final int WAYPOINTS = 80;
    private static final double SHORTEST_LEG = 8;

    private final List<NamedRegion> regions;
    private final List<FloorRect> walls;
    private final double berth;

    /** The drone overflies whatever ends more than its margin below {@code altitude}. */
    Airspace(GeneratedPlace place, RobotBody body, double altitude) {
        regions = place.regions();
        walls = place.fixtures().placements().stream()
                .filter(fixture -> fixture.top() > altitude - body.plannerMargin())
                .map(PosedThing::footprint)
                .toList();
        berth = body.turningRadius() + body.plannerMargin();
    }

    /**
     * The shortest way by one or two of some points drawn at random. Unlike the shortest way of all,
     * it neither hugs the corners nor keeps to one distance from the walls.
     */
    Optional<FlightRoute> route(Vec2 start, WorkStation zone, SeededRandom random) {
        Vec2 goal = zone.pose().at();
        List<Vec2> waypoints = Stream.generate(() -> random.pick(regions).area().grown(-berth))
                .limit(WAYPOINTS)
                .map(area -> area.randomPose(random).at())
                .toList();
        List<Vec2> firsts =
                waypoints.stream().filter(point -> isLeg(start, point)).toList();
        List<Vec2> lasts =
                waypoints.stream().filter(point -> isLeg(point, goal)).toList();
        return firsts.stream()
                .flatMap(first -> lasts.stream()
                        .filter(last -> first.equals(last) || isLeg(first, last))
                        .map(last -> new FlightRoute(
                                zone,
                                Stream.of(start, first, last, goal).distinct().toList())))
                .min(Comparator.comparingDouble(FlightRoute::effort));
    }

    private boolean isLeg(Vec2 from, Vec2 to) {
        double length = from.distance(to);
        if (length < SHORTEST_LEG) {
            return false;
        }
        FloorRect swept = FloorRect.ahead(
                        new UprightPose(from, 0, to.minus(from).times(1 / length)), 0, length, 0)
                .grown(berth);
        return walls.stream().noneMatch(swept::overlaps);
    }
}
