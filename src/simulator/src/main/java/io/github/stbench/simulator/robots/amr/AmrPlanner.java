package io.github.stbench.simulator.robots.amr;

import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.warehouse.StationStopPoses;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.FrameAndStatusRules;
import io.github.stbench.simulator.robots.FrameTakingRobotMover;
import io.github.stbench.simulator.robots.JobPlanner;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Carries totes between a warehouse's shelves and its packing tables, and picks from its racks. */
public record AmrPlanner(RobotWithCamera robot, AmrTaskSizeSettings pace) implements JobPlanner {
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

    /** With two or three stations a task. */
    public AmrPlanner() {
        this(RobotWithCamera.of(BuiltInRobots.AMR), AmrTaskSizeSettings.USUAL);
    }

    /** For small suites: two stations a task, not far apart, and short holds. */
    public static AmrPlanner brief() {
        return new AmrPlanner(RobotWithCamera.of(BuiltInRobots.AMR), AmrTaskSizeSettings.BRIEF);
    }

    @Override
    public FrameAndStatusRules routine() {
        return ROUTINE;
    }

    @Override
    public JobPlanner doneBy(RobotSpec other) {
        return new AmrPlanner(RobotWithCamera.of(other), pace);
    }

    @Override
    public Optional<CompletedTask> perform(
            GeneratedPlace place, SceneSnapshot scene, double startS, SeededRandom random) {
        return StationOrder.draw(place, pace, random.fork("order")).flatMap(order -> {
            WarehouseNavigator navigator = new WarehouseNavigator(place, scene, robot.body());
            List<Vec2> gates =
                    order.stops().stream().map(StationStopPoses::gate).toList();
            if (!navigator.connects(StationStopPoses.gate(place.home()), gates)) {
                return Optional.empty();
            }
            UprightPose charger =
                    StationStopPoses.noseIn(place.home(), robot.body().length());
            FrameTakingRobotMover drive =
                    new FrameTakingRobotMover(robot, ROUTINE, charger, scene, startS, random.fork("battery"));
            new AmrTripDriver(robot, drive, navigator, pace, random.fork("round")).run(order, place.home());
            return Optional.of(
                    drive.finish(order.purpose().word(), order.params(place), order.regions(place), List.of()));
        });
    }
}
