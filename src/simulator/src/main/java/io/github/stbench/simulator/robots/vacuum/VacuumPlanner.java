package io.github.stbench.simulator.robots.vacuum;

import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.FrameAndStatusRules;
import io.github.stbench.simulator.robots.JobPlanner;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Cleans one or two rooms a task, from the station named {@code dock} and back. */
public record VacuumPlanner(RobotWithCamera robot, CleaningTaskLimits workload) implements JobPlanner {
    public static final String CLEANING = "cleaning";
    public static final String TRANSIT = "transit";

    static final String DOCKED = "docked";
    static final String UNDOCKING = "undocking";
    static final String DOCKING = "docking";
    static final String BRUSH = "brush";

    static final FrameAndStatusRules ROUTINE = new FrameAndStatusRules(
            new FrameAndStatusRules.KeyframeRule(1, 45, 5, 1),
            List.of(DOCKED, UNDOCKING, CLEANING, TRANSIT, DOCKING, "paused"),
            DOCKED,
            new FrameAndStatusRules.Battery(90, 100, 1.1),
            Map.of(BRUSH, false),
            List.of(new FrameAndStatusRules.ToolRule(BRUSH, 0.25)));

    public VacuumPlanner() {
        this(RobotWithCamera.of(BuiltInRobots.VACUUM), CleaningTaskLimits.USUAL);
    }

    /** With short tasks, for a suite that must render quickly. */
    public static VacuumPlanner brief() {
        return new VacuumPlanner(RobotWithCamera.of(BuiltInRobots.VACUUM), CleaningTaskLimits.BRIEF);
    }

    @Override
    public FrameAndStatusRules routine() {
        return ROUTINE;
    }

    @Override
    public JobPlanner doneBy(RobotSpec other) {
        return new VacuumPlanner(RobotWithCamera.of(other), workload);
    }

    @Override
    public Optional<CompletedTask> perform(
            GeneratedPlace place, SceneSnapshot scene, double startS, SeededRandom random) {
        UprightPose dock = place.stations().stream()
                .filter(station -> station.name().equals("dock"))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("A vacuum needs a place with a station named dock."))
                .pose()
                // The station is where the built-in body has its back to the dock.
                .moved((robot.body().length() - BuiltInRobots.VACUUM.body().length()) / 2, 0);
        List<CompletedTask> tooLong = new ArrayList<>();
        for (List<NamedRegion> rooms : assignments(place, place.regionAt(dock.at()), random)) {
            Optional<CompletedTask> task = new CleaningTrip(
                            robot,
                            place,
                            scene,
                            dock,
                            rooms,
                            workload,
                            startS,
                            random.fork(rooms.get(0).id()))
                    .run();
            if (task.filter(done -> done.frames().size() <= workload.mostFrames())
                    .isPresent()) {
                return task;
            }
            task.ifPresent(tooLong::add);
        }
        return tooLong.stream()
                .min(Comparator.comparingInt(task -> task.frames().size()));
    }

    /** One list of rooms starting with each room, except the one that has the dock. */
    private List<List<NamedRegion>> assignments(GeneratedPlace place, NamedRegion dockRoom, SeededRandom random) {
        List<List<NamedRegion>> assignments = new ArrayList<>();
        for (NamedRegion first : largeOnesSooner(place.regions(), random)) {
            if (!first.equals(dockRoom)) {
                NamedRegion second = random.pick(place.regions().stream()
                        .filter(room -> !room.equals(first))
                        .toList());
                assignments.add(random.chance(workload.secondRoomChance()) ? List.of(first, second) : List.of(first));
            }
        }
        return assignments;
    }

    /** Each room's chance to come next is in proportion to its floor. */
    private static List<NamedRegion> largeOnesSooner(List<NamedRegion> rooms, SeededRandom random) {
        return rooms.stream()
                .sorted(Comparator.comparingDouble(
                        room -> -StrictMath.log(random.fork("order", room.id()).between(0, 1))
                                / room.area().area()))
                .toList();
    }
}
