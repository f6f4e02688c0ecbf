package io.github.stbench.simulator.robots.vacuum;

import static io.github.stbench.simulator.robots.vacuum.VacuumPlanner.BRUSH;
import static io.github.stbench.simulator.robots.vacuum.VacuumPlanner.CLEANING;
import static io.github.stbench.simulator.robots.vacuum.VacuumPlanner.DOCKED;
import static io.github.stbench.simulator.robots.vacuum.VacuumPlanner.DOCKING;
import static io.github.stbench.simulator.robots.vacuum.VacuumPlanner.TRANSIT;
import static io.github.stbench.simulator.robots.vacuum.VacuumPlanner.UNDOCKING;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SceneWithOpenDoors;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.FrameTakingRobotMover;
import io.github.stbench.simulator.robots.Roadmap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One trip from the dock, through some rooms and back. */
final class CleaningTrip {
    private static final double CELL = 0.05;
    private static final double UNDOCKED = 0.5;
    private static final double DOCKED_S = 1;
    private static final int TRIES = 30;

    /** The brush stays this far from a room's edge, and so out of its doorways. */
    private static final double EDGE = 0.15;

    /** With less to drive than this, a patch is not worth the trip. */
    private static final double LEAST_SWEEP = 8;

    private final RobotWithCamera robot;
    private final UprightPose dock;
    private final List<NamedRegion> rooms;
    private final CleaningTaskLimits workload;
    private final SeededRandom random;
    private final List<FloorRect> obstacles;
    private final Roadmap wholeHome;
    private final FrameTakingRobotMover drive;
    private final double transitSpeed;
    private final double cleaningSpeed;
    private final Map<String, Object> params = new TreeMap<>();

    CleaningTrip(
            RobotWithCamera robot,
            GeneratedPlace place,
            SceneSnapshot scene,
            UprightPose dock,
            List<NamedRegion> rooms,
            CleaningTaskLimits workload,
            double startS,
            SeededRandom random) {
        this.robot = robot;
        this.dock = dock;
        this.rooms = rooms;
        this.workload = workload;
        this.random = random;
        SceneWithOpenDoors access = SceneWithOpenDoors.to(rooms, place, scene);
        obstacles = LowObstacles.among(access.obstacles(), robot.body());
        wholeHome = roadmap(
                place.regions().stream().map(region -> region.area().grown(0.1)).toList());
        drive = new FrameTakingRobotMover(robot, VacuumPlanner.ROUTINE, dock, access.scene(), startS, random);
        transitSpeed = robot.speed(TRANSIT).draw(random);
        cleaningSpeed = robot.speed(CLEANING).draw(random);
    }

    /** Empty if too little of a room can be reached. */
    Optional<CompletedTask> run() {
        drive.begin(UNDOCKING, "leaving the dock");
        drive.advance(UNDOCKED, robot.speed(UNDOCKING).draw(random));
        for (NamedRegion room : rooms) {
            if (!visit(room)) {
                return Optional.empty();
            }
        }
        drive.begin(TRANSIT, "returning to the dock");
        drive.follow(
                wholeHome.between(drive.pose().at(), dock.moved(UNDOCKED, 0).at()), transitSpeed);
        drive.face(dock.forward());
        drive.begin(DOCKING, "backing onto the dock");
        drive.advance(-UNDOCKED, robot.speed(DOCKING).draw(random));
        drive.begin(DOCKED, "standing by");
        drive.hold(DOCKED_S);

        List<String> names = rooms.stream().map(NamedRegion::name).toList();
        params.put("rooms", String.join(", then the ", names));
        params.put("kinds", names);
        return Optional.of(drive.finish("clean_rooms", params, rooms, List.of()));
    }

    private boolean visit(NamedRegion room) {
        Roadmap.Routes routes = wholeHome.from(drive.pose().at());
        Roadmap floor = roadmap(List.of(room.area().grown(-EDGE)));
        for (int i = 0; i < TRIES; i++) {
            FloorRect patch = patchOf(room.area());
            if (!floor.isFree(patch.centre().at())
                    || !routes.reach(patch.centre().at())) {
                continue;
            }
            List<Vec2> wayIn =
                    until(floor, drive.pose().at(), routes.to(patch.centre().at()));
            Vec2 entry = wayIn.get(wayIn.size() - 1);
            List<Vec2> sweep = CoveragePath.of(patch, floor, entry, random);
            if (length(sweep) >= LEAST_SWEEP) {
                drive.begin(TRANSIT, "going to the " + room.name());
                drive.follow(wayIn, transitSpeed);
                clean(room, floor, sweep);
                return true;
            }
        }
        return false;
    }

    private void clean(NamedRegion room, Roadmap floor, List<Vec2> sweep) {
        double lastFrame = drive.frameCount() + workload.cleaningFrames().draw(random) / Math.sqrt(rooms.size());
        drive.begin(CLEANING, "cleaning the " + room.name());
        drive.report(BRUSH, true);
        int done = 0;
        while (done < sweep.size() && drive.frameCount() < lastFrame) {
            for (Vec2 corner : floor.between(drive.pose().at(), sweep.get(done++))) {
                if (drive.frameCount() < lastFrame) {
                    drive.follow(List.of(corner), cleaningSpeed);
                }
            }
        }
        drive.report(BRUSH, false);
        drive.decide(done < sweep.size() ? "cleaning_stopped" : "room_done");
        if (done < sweep.size()) {
            params.put("stop", Decimals.round(length(sweep.subList(0, done)) / length(sweep), 2));
        }
    }

    private FloorRect patchOf(FloorRect room) {
        double depth = Math.min(room.depth(), workload.patchSide().draw(random));
        double width = Math.min(room.width(), workload.patchSide().draw(random));
        return new FloorRect(
                room.centre()
                        .moved(random.around((room.depth() - depth) / 2), random.around((room.width() - width) / 2)),
                depth,
                width);
    }

    private Roadmap roadmap(List<FloorRect> ground) {
        return new Roadmap(
                ground, obstacles, robot.body().turningRadius() + robot.body().plannerMargin(), CELL);
    }

    /** The route as far as its first point on the floor, where it ends at the latest. */
    private static List<Vec2> until(Roadmap floor, Vec2 start, List<Vec2> route) {
        Vec2 from = start;
        for (int leg = 0; leg < route.size(); from = route.get(leg++)) {
            double length = from.distance(route.get(leg));
            for (double along = CELL; along < length; along += CELL) {
                Vec2 point = from.towards(route.get(leg), along / length);
                if (floor.isFree(point)) {
                    return Stream.concat(route.stream().limit(leg), Stream.of(point))
                            .toList();
                }
            }
        }
        return route;
    }

    private static double length(List<Vec2> points) {
        return IntStream.range(1, points.size())
                .mapToObj(i -> points.get(i).distance(points.get(i - 1)))
                .reduce(0.0, Double::sum);
    }
}
