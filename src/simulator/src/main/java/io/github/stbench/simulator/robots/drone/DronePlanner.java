package io.github.stbench.simulator.robots.drone;

import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.FrameAndStatusRules;
import io.github.stbench.simulator.robots.FrameTakingRobotMover;
import io.github.stbench.simulator.robots.JobPlanner;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Flies to one drop zone a task and back: to lower a package on a tether (deliver), or only to look (inspect). */
public record DronePlanner(boolean isBrief) implements JobPlanner {
    private static final double DELIVERY_SHARE = 0.75;
    private static final int NEAREST_ZONES = 2;

    private static final RobotWithCamera DRONE = RobotWithCamera.of(BuiltInRobots.DRONE);

    static final FrameAndStatusRules ROUTINE = new FrameAndStatusRules(
            new FrameAndStatusRules.KeyframeRule(3, 30, 3, 1),
            Stream.of(FlightPhase.values()).map(FlightPhase::word).toList(),
            FlightPhase.PREFLIGHT.word(),
            new FrameAndStatusRules.Battery(95, 100, 2.5),
            Map.of(Flight.TETHER, 0.0),
            List.of());

    public DronePlanner() {
        this(false);
    }

    /** Flights of fewer frames: to the nearer drop zones, at top speed and with the shortest hover. */
    public static DronePlanner brief() {
        return new DronePlanner(true);
    }

    @Override
    public FrameAndStatusRules routine() {
        return ROUTINE;
    }

    @Override
    public RobotWithCamera robot() {
        return DRONE;
    }

    @Override
    public Optional<CompletedTask> perform(
            GeneratedPlace place, SceneSnapshot scene, double startS, SeededRandom random) {
        Airspace airspace = new Airspace(place, DRONE.body(), Flight.ALTITUDE);
        List<FlightRoute> routes = place.stations().stream()
                .flatMap(zone -> airspace.route(place.home().at(), zone, random.fork("route", zone.name())).stream())
                .sorted(Comparator.comparingDouble(FlightRoute::effort))
                .limit(isBrief ? NEAREST_ZONES : Long.MAX_VALUE)
                .toList();
        if (routes.isEmpty()) {
            return Optional.empty();
        }
        Flight flight = new Flight(
                new FrameTakingRobotMover(DRONE, ROUTINE, place.home(), scene, startS, random.fork("drive")),
                place,
                random.fork("zone").pick(routes),
                isBrief ? Flight.FlightPace.fastest(DRONE) : Flight.FlightPace.draw(DRONE, random.fork("pace")));
        return Optional.of(flight.fly(random.fork("kind").chance(DELIVERY_SHARE)));
    }
}
