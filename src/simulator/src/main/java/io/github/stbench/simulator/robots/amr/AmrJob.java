package io.github.stbench.simulator.robots.amr;

import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.places.warehouse.Docking;
import io.github.stbench.simulator.robots.Drive;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.Routine;
import io.github.stbench.simulator.robots.Task;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries totes between a warehouse's shelves and its packing tables, and picks from its racks. */
public final class AmrJob implements Job {
    public static final String TRANSIT = "transit";
    public static final String APPROACH = "approach";
    public static final String AT_STATION = "at_station";
    public static final String UNDOCKING = "undocking";
    public static final String WAITING = "waiting";

    static final String LOADED = "loaded";

    static final Routine ROUTINE = new Routine(
            new Routine.KeyframeRule(1, 30, 5, 1),
            List.of(TRANSIT, APPROACH, AT_STATION, UNDOCKING, WAITING),
            WAITING,
            new Routine.Battery(60, 100, 0.15),
            Map.of(LOADED, false),
            List.of());

    private final Robot robot;
    private final Pace pace;

    /** With two or three stations a task. */
    public AmrJob() {
        this(BuiltInRobots.AMR, Pace.USUAL);
    }

    private AmrJob(RobotSpec robot, Pace pace) {
        this.robot = Robot.of(robot);
        this.pace = pace;
    }

    /** For small suites: two stations a task, not far apart, and short holds. */
    public static AmrJob brief() {
        return new AmrJob(BuiltInRobots.AMR, Pace.BRIEF);
    }

    @Override
    public Routine routine() {
        return ROUTINE;
    }

    @Override
    public Robot robot() {
        return robot;
    }

    @Override
    public Job doneBy(RobotSpec other) {
        return new AmrJob(other, pace);
    }

    @Override
    public Optional<Task> perform(Site site, Scene scene, double startS, Dice dice) {
        return Order.draw(site, pace, dice.fork("order")).flatMap(order -> {
            Navigator navigator = new Navigator(site, scene, robot.body());
            List<Vec2> gates = order.stops().stream().map(Docking::gate).toList();
            if (!navigator.connects(Docking.gate(site.home()), gates)) {
                return Optional.empty();
            }
            Pose charger = Docking.noseIn(site.home(), robot.body().length());
            Drive drive = new Drive(robot, ROUTINE, charger, scene, startS, dice.fork("battery"));
            new Round(robot, drive, navigator, pace, dice.fork("round")).run(order, site.home());
            return Optional.of(drive.finish(order.kind(), order.params(site), order.regions(site), List.of()));
        });
    }
}
