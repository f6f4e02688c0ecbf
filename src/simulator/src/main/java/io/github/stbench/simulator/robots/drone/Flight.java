package io.github.stbench.simulator.robots.drone;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.places.Station;
import io.github.stbench.simulator.robots.Drive;
import io.github.stbench.simulator.robots.Keyframe;
import io.github.stbench.simulator.robots.Task;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * One flight from the nest to a drop zone and back the same way. The drone lands facing as it came, and is set straight
 * when its battery is changed.
 */
final class Flight {
    static final double ALTITUDE = 15;
    static final String TETHER = "tether_m";

    private static final double DROP_HEIGHT = 7;
    private static final double PREFLIGHT_S = 6;
    private static final double RELEASE_S = 2;

    /** The tether's length is reported as often as a hovering drone takes a frame. */
    private static final double READING_S = 3;

    /** Speeds in metres a second, and the time spent looking at the zone. */
    record Pace(double climb, double approach, double descend, double lower, double hoverS) {
        private static final Range HOVER_S = new Range(6, 12);

        static Pace draw(Robot drone, Dice dice) {
            return of(drone, range -> range.draw(dice), HOVER_S.draw(dice));
        }

        static Pace fastest(Robot drone) {
            return of(drone, Range::max, HOVER_S.min());
        }

        private static Pace of(Robot drone, ToDoubleFunction<Range> choice, double hoverS) {
            return new Pace(
                    choice.applyAsDouble(drone.speed(Phase.CLIMB.word())),
                    choice.applyAsDouble(drone.speed(Phase.APPROACH.word())),
                    choice.applyAsDouble(drone.speed(Phase.DESCEND.word())),
                    choice.applyAsDouble(drone.speed(Phase.LOWER.word())),
                    hoverS);
        }
    }

    private final Drive drive;
    private final Site site;
    private final Route route;
    private final Station zone;
    private final Pace pace;

    Flight(Drive drive, Site site, Route route, Pace pace) {
        this.drive = drive;
        this.site = site;
        this.route = route;
        zone = route.zone();
        this.pace = pace;
    }

    Task fly(boolean delivers) {
        begin(Phase.PREFLIGHT, "checking itself on the pad");
        drive.hold(PREFLIGHT_S);
        begin(Phase.TAKEOFF, "lifting off");
        drive.riseTo(ALTITUDE, pace.climb());
        begin(Phase.APPROACH, "flying to " + zone.name());
        drive.follow(route.points(), pace.approach());
        begin(Phase.INSPECT, "looking over the drop zone at " + zone.name());
        drive.hold(pace.hoverS());
        drive.decide("before_descent");
        if (delivers) {
            deliver();
        } else {
            drive.hold(DROP_HEIGHT / pace.lower() + RELEASE_S);
        }
        drive.decide("before_return");

        begin(Phase.RETURN, "flying back to the nest");
        drive.follow(route.back(), pace.approach());
        begin(Phase.LAND, "landing on the nest");
        drive.riseTo(site.home().z(), pace.descend());
        return withGimbal(drive.finish(
                delivers ? "deliver" : "inspect",
                params(),
                route.points().stream().map(site::regionAt).distinct().toList(),
                List.of()));
    }

    private void deliver() {
        begin(Phase.DESCEND, "coming down over " + zone.name());
        drive.riseTo(zone.pose().z() + DROP_HEIGHT, pace.descend());
        drive.decide("before_lower");
        begin(Phase.LOWER, "lowering the package");
        for (double out = 0; out < DROP_HEIGHT; ) {
            double next = Math.min(DROP_HEIGHT, out + READING_S * pace.lower());
            drive.report(TETHER, Decimals.round(next, 2));
            drive.hold((next - out) / pace.lower());
            out = next;
        }
        begin(Phase.RELEASE, "letting go of the package");
        drive.hold(RELEASE_S);
        begin(Phase.CLIMB_OUT, "reeling in and climbing away");
        drive.report(TETHER, 0.0);
        drive.riseTo(ALTITUDE, pace.climb());
    }

    private void begin(Phase phase, String subgoal) {
        drive.begin(phase.word(), subgoal);
    }

    private Map<String, Object> params() {
        Vec2 at = zone.pose().at();
        return new TreeMap<>(Map.of(
                "address", zone.name(),
                "zone", zone.piece().entity().label(),
                "zone_x", Decimals.round(at.x(), 3),
                "zone_y", Decimals.round(at.y(), 3),
                "region", site.regionAt(at).name(),
                "nest_region", site.regionAt(site.home().at()).name()));
    }

    /** The gimbal swings between two frames while the drone flies on, so unlike a robot's head it costs no time. */
    private static Task withGimbal(Task task) {
        List<Keyframe> frames = task.frames().stream()
                .map(frame -> new Keyframe(
                        frame.t(),
                        frame.base(),
                        Phase.of(frame.phase()).pitchDeg(),
                        frame.phase(),
                        frame.subgoal(),
                        frame.readings(),
                        frame.scene()))
                .toList();
        return new Task(task.kind(), task.params(), task.regions(), task.told(), frames, task.decisions());
    }
}
