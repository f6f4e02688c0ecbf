package io.github.stbench.simulator.robots.drone;

import io.github.stbench.core.robot.Body;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.places.Station;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The air above the streets, and the ways through it that keep clear of the walls. */
final class Airspace {
    private static final int WAYPOINTS = 80;
    private static final double SHORTEST_LEG = 8;

    private final List<Region> regions;
    private final List<Rect> walls;
    private final double berth;

    /** The drone overflies whatever ends more than its margin below {@code altitude}. */
    Airspace(Site site, Body body, double altitude) {
        regions = site.regions();
        walls = site.fixtures().placements().stream()
                .filter(fixture -> fixture.top() > altitude - body.plannerMargin())
                .map(Placement::footprint)
                .toList();
        berth = body.turningRadius() + body.plannerMargin();
    }

    /**
     * The shortest way by one or two of some points drawn at random. Unlike the shortest way of all,
     * it neither hugs the corners nor keeps to one distance from the walls.
     */
    Optional<Route> route(Vec2 start, Station zone, Dice dice) {
        Vec2 goal = zone.pose().at();
        List<Vec2> waypoints = Stream.generate(() -> dice.pick(regions).area().grown(-berth))
                .limit(WAYPOINTS)
                .map(area -> area.centre()
                        .moved(dice.around(area.depth() / 2), dice.around(area.width() / 2))
                        .at())
                .toList();
        List<Vec2> firsts =
                waypoints.stream().filter(point -> isLeg(start, point)).toList();
        List<Vec2> lasts =
                waypoints.stream().filter(point -> isLeg(point, goal)).toList();
        return firsts.stream()
                .flatMap(first -> lasts.stream()
                        .filter(last -> first.equals(last) || isLeg(first, last))
                        .map(last -> new Route(
                                zone,
                                Stream.of(start, first, last, goal).distinct().toList())))
                .min(Comparator.comparingDouble(Route::effort));
    }

    private boolean isLeg(Vec2 from, Vec2 to) {
        double length = from.distance(to);
        if (length < SHORTEST_LEG) {
            return false;
        }
        Rect swept = Rect.ahead(new Pose(from, 0, to.minus(from).times(1 / length)), 0, length, 0)
                .grown(berth);
        return walls.stream().noneMatch(swept::overlaps);
    }
}
