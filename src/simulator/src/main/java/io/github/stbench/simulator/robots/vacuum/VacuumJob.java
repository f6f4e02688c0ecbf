package io.github.stbench.simulator.robots.vacuum;

import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.Routine;
import io.github.stbench.simulator.robots.Task;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Cleans one or two rooms a task, from the station named {@code dock} and back. */
public final class VacuumJob implements Job {
    public static final String CLEANING = "cleaning";
    public static final String TRANSIT = "transit";

    static final String DOCKED = "docked";
    static final String UNDOCKING = "undocking";
    static final String DOCKING = "docking";
    static final String BRUSH = "brush";

    static final Routine ROUTINE = new Routine(
            new Routine.KeyframeRule(1, 45, 5, 1),
            List.of(DOCKED, UNDOCKING, CLEANING, TRANSIT, DOCKING, "paused"),
            DOCKED,
            new Routine.Battery(90, 100, 1.1),
            Map.of(BRUSH, false),
            List.of(new Routine.Tool(BRUSH, 0.25)));

    private final Robot robot;
    private final Workload workload;

    public VacuumJob() {
        this(BuiltInRobots.VACUUM, Workload.USUAL);
    }

    private VacuumJob(RobotSpec robot, Workload workload) {
        this.robot = Robot.of(robot);
        this.workload = workload;
    }

    /** With short tasks, for a suite that must render quickly. */
    public static VacuumJob brief() {
        return new VacuumJob(BuiltInRobots.VACUUM, Workload.BRIEF);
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
        return new VacuumJob(other, workload);
    }

    @Override
    public Optional<Task> perform(Site site, Scene scene, double startS, Dice dice) {
        Pose dock = site.stations().stream()
                .filter(station -> station.name().equals("dock"))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("A vacuum needs a place with a station named dock."))
                .pose()
                // The station is where the built-in body has its back to the dock.
                .moved((robot.body().length() - BuiltInRobots.VACUUM.body().length()) / 2, 0);
        List<Task> tooLong = new ArrayList<>();
        for (List<Region> rooms : assignments(site, site.regionAt(dock.at()), dice)) {
            Optional<Task> task = new Round(
                            robot,
                            site,
                            scene,
                            dock,
                            rooms,
                            workload,
                            startS,
                            dice.fork(rooms.get(0).id()))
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

    /** One that starts with each room but the dock's own. */
    private List<List<Region>> assignments(Site site, Region dockRoom, Dice dice) {
        List<List<Region>> assignments = new ArrayList<>();
        for (Region first : largeOnesSooner(site.regions(), dice)) {
            if (!first.equals(dockRoom)) {
                Region second = dice.pick(site.regions().stream()
                        .filter(room -> !room.equals(first))
                        .toList());
                assignments.add(dice.chance(workload.secondRoomChance()) ? List.of(first, second) : List.of(first));
            }
        }
        return assignments;
    }

    /** Each room's chance to come next is in proportion to its floor. */
    private static List<Region> largeOnesSooner(List<Region> rooms, Dice dice) {
        return rooms.stream()
                .sorted(Comparator.comparingDouble(
                        room -> -StrictMath.log(dice.fork("order", room.id()).between(0, 1))
                                / room.area().area()))
                .toList();
    }
}
