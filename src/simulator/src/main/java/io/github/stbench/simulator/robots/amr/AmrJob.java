package io.github.stbench.simulator.robots.amr;

import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.warehouse.StationStopPoses;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.FrameAndStatusRules;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.MotionRecorder;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries totes between a warehouse's shelves and its packing tables, and picks from its racks. */
public final class AmrJob implements JobPlanner {
    public static final String TRANSIT = "transit";
    public static final String APPROACH = "approach";
    public static final String AT_STATION = "at_station";
    public static final String UNDOCKING = "undocking";
    public static final String WAITING = "waiting";

    static final String LOADED = "loaded";

    static final FrameAndStatusRules ROUTINE = new FrameAndStatusRules(
            new FrameAndStatusRules.KeyframeRule(1, 30, 5, 1),
            List.of(TRANSIT, APPROACH, AT_STATION, UNDOCKING, WAITING),
            WAITING,
            new FrameAndStatusRules.Battery(60, 100, 0.15),
            Map.of(LOADED, false),
            List.of());

    private final RobotWithCamera robot;
    private final AmrTaskLength pace;

    /** With two or three stations a task. */
    public AmrJob() {
        this(BuiltInRobots.AMR, AmrTaskLength.USUAL);
    }

    private AmrJob(RobotSpec robot, AmrTaskLength pace) {
        this.robot = RobotWithCamera.of(robot);
        this.pace = pace;
    }

    /** For small suites: two stations a task, not far apart, and short holds. */
    public static AmrJob brief() {
        return new AmrJob(BuiltInRobots.AMR, AmrTaskLength.BRIEF);
    }

    @Override
    public FrameAndStatusRules routine() {
        return ROUTINE;
    }

    @Override
    public RobotWithCamera robot() {
        return robot;
    }

    @Override
    public JobPlanner doneBy(RobotSpec other) {
        return new AmrJob(other, pace);
    }

    @Override
    public Optional<CompletedTask> perform(GeneratedPlace site, Scene scene, double startS, SeededRandom random) {
        return StationOrder.draw(site, pace, random.fork("order")).flatMap(order -> {
            WarehouseNavigator navigator = new WarehouseNavigator(site, scene, robot.body());
            List<Vec2> gates =
                    order.stops().stream().map(StationStopPoses::gate).toList();
            if (!navigator.connects(StationStopPoses.gate(site.home()), gates)) {
                return Optional.empty();
            }
            UprightPose charger =
                    StationStopPoses.noseIn(site.home(), robot.body().length());
            MotionRecorder drive = new MotionRecorder(robot, ROUTINE, charger, scene, startS, random.fork("battery"));
            new AmrTrip(robot, drive, navigator, pace, random.fork("round")).run(order, site.home());
            return Optional.of(drive.finish(order.kind(), order.params(site), order.regions(site), List.of()));
        });
    }
}
