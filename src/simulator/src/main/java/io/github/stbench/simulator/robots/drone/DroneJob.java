package io.github.stbench.simulator.robots.drone;

import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.robots.Drive;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.Routine;
import io.github.stbench.simulator.robots.Task;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Flies to one drop zone a task and back: to lower a package on a tether (deliver), or only to look (inspect). */
public final class DroneJob implements Job {
    private static final double DELIVERY_SHARE = 0.75;
    private static final int NEAREST_ZONES = 2;

    private static final Robot DRONE = Robot.of(BuiltInRobots.DRONE);

    static final Routine ROUTINE = new Routine(
            new Routine.KeyframeRule(3, 30, 3, 1),
            Stream.of(Phase.values()).map(Phase::word).toList(),
            Phase.PREFLIGHT.word(),
            new Routine.Battery(95, 100, 2.5),
            Map.of(Flight.TETHER, 0.0),
            List.of());

    private final boolean brief;

    public DroneJob() {
        this(false);
    }

    private DroneJob(boolean brief) {
        this.brief = brief;
    }

    /** Flights of fewer frames: to the nearer drop zones, at top speed and with the shortest hover. */
    public static DroneJob brief() {
        return new DroneJob(true);
    }

    @Override
    public Routine routine() {
        return ROUTINE;
    }

    @Override
    public Robot robot() {
        return DRONE;
    }

    @Override
    public Optional<Task> perform(Site site, Scene scene, double startS, Dice dice) {
        Airspace airspace = new Airspace(site, DRONE.body(), Flight.ALTITUDE);
        List<Route> routes = site.stations().stream()
                .flatMap(zone -> airspace.route(site.home().at(), zone, dice.fork("route", zone.name())).stream())
                .sorted(Comparator.comparingDouble(Route::effort))
                .limit(brief ? NEAREST_ZONES : Long.MAX_VALUE)
                .toList();
        if (routes.isEmpty()) {
            return Optional.empty();
        }
        Flight flight = new Flight(
                new Drive(DRONE, ROUTINE, site.home(), scene, startS, dice.fork("drive")),
                site,
                dice.fork("zone").pick(routes),
                brief ? Flight.Pace.fastest(DRONE) : Flight.Pace.draw(DRONE, dice.fork("pace")));
        return Optional.of(flight.fly(dice.fork("kind").chance(DELIVERY_SHARE)));
    }
}
