package io.github.stbench.simulator.robots.drone;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.FrameTakingRobotMover;
import io.github.stbench.simulator.robots.SimulatedFrame;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * One flight from the nest to a drop zone and back the same way. The drone lands facing as it came, and is set straight
 * when its battery is changed.
 */
record Flight(FrameTakingRobotMover drive, GeneratedPlace place, FlightRoute route, Flight.FlightPace pace) {
    static final double ALTITUDE = 15;
    static final String TETHER = "tether_m";

    private static final double DROP_HEIGHT = 7;
    private static final double PREFLIGHT_S = 6;
    private static final double RELEASE_S = 2;

    /** The tether's length is reported as often as a hovering drone takes a frame. */
    private static final double READING_S = 3;

    /** Speeds in metres a second, and the time spent looking at the zone. */
    record FlightPace(double climb, double approach, double descend, double lower, double hoverS) {
        private static final SamplingRange HOVER_S = new SamplingRange(6, 12);

        static FlightPace draw(RobotWithCamera drone, SeededRandom random) {
            return of(drone, range -> range.draw(random), HOVER_S.draw(random));
        }

        static FlightPace fastest(RobotWithCamera drone) {
            return of(drone, SamplingRange::max, HOVER_S.min());
        }

        private static FlightPace of(RobotWithCamera drone, ToDoubleFunction<SamplingRange> choice, double hoverS) {
            return new FlightPace(
                    choice.applyAsDouble(drone.speed(FlightPhase.CLIMB.word())),
                    choice.applyAsDouble(drone.speed(FlightPhase.APPROACH.word())),
                    choice.applyAsDouble(drone.speed(FlightPhase.DESCEND.word())),
                    choice.applyAsDouble(drone.speed(FlightPhase.LOWER.word())),
                    hoverS);
        }
    }

    CompletedTask fly(boolean delivers) {
        begin(FlightPhase.PREFLIGHT, "checking itself on the pad");
        drive.hold(PREFLIGHT_S);
        begin(FlightPhase.TAKEOFF, "lifting off");
        drive.riseTo(ALTITUDE, pace.climb());
        begin(FlightPhase.APPROACH, "flying to " + route.zone().name());
        drive.follow(route.points(), pace.approach());
        begin(
                FlightPhase.INSPECT,
                "looking over the drop zone at " + route.zone().name());
        drive.hold(pace.hoverS());
        drive.decide("before_descent");
        if (delivers) {
            deliver();
        } else {
            drive.hold(DROP_HEIGHT / pace.lower() + RELEASE_S);
        }
        drive.decide("before_return");

        begin(FlightPhase.RETURN, "flying back to the nest");
        drive.follow(route.back(), pace.approach());
        begin(FlightPhase.LAND, "landing on the nest");
        drive.riseTo(place.home().z(), pace.descend());
        return withGimbal(drive.finish(
                delivers ? "deliver" : "inspect",
                params(),
                route.points().stream().map(place::regionAt).distinct().toList(),
                List.of()));
    }

    private void deliver() {
        begin(FlightPhase.DESCEND, "coming down over " + route.zone().name());
        drive.riseTo(route.zone().pose().z() + DROP_HEIGHT, pace.descend());
        drive.decide("before_lower");
        begin(FlightPhase.LOWER, "lowering the package");
        for (double out = 0; out < DROP_HEIGHT; ) {
            double next = Math.min(DROP_HEIGHT, out + READING_S * pace.lower());
            drive.report(TETHER, Decimals.round(next, 2));
            drive.hold((next - out) / pace.lower());
            out = next;
        }
        begin(FlightPhase.RELEASE, "letting go of the package");
        drive.hold(RELEASE_S);
        begin(FlightPhase.CLIMB_OUT, "reeling in and climbing away");
        drive.report(TETHER, 0.0);
        drive.riseTo(ALTITUDE, pace.climb());
    }

    private void begin(FlightPhase phase, String subgoal) {
        drive.begin(phase.word(), subgoal);
    }

    private Map<String, Object> params() {
        Vec2 at = route.zone().pose().at();
        return new TreeMap<>(Map.of(
                "address", route.zone().name(),
                "zone", route.zone().piece().entity().label(),
                "zone_x", Decimals.round(at.x(), 3),
                "zone_y", Decimals.round(at.y(), 3),
                "region", place.regionAt(at).name(),
                "nest_region", place.regionAt(place.home().at()).name()));
    }

    /** The gimbal swings between two frames while the drone flies on, so unlike a robot's head it costs no time. */
    private static CompletedTask withGimbal(CompletedTask task) {
        return task.withFrames(task.frames().stream()
                .map(frame -> new SimulatedFrame(
                        frame.t(),
                        frame.base(),
                        FlightPhase.of(frame.phase()).pitchDeg(),
                        frame.phase(),
                        frame.subgoal(),
                        frame.readings(),
                        frame.scene()))
                .toList());
    }
}
