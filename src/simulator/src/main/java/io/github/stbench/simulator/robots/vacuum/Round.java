package io.github.stbench.simulator.robots.vacuum;

import static io.github.stbench.simulator.robots.vacuum.VacuumJob.BRUSH;
import static io.github.stbench.simulator.robots.vacuum.VacuumJob.CLEANING;
import static io.github.stbench.simulator.robots.vacuum.VacuumJob.DOCKED;
import static io.github.stbench.simulator.robots.vacuum.VacuumJob.DOCKING;
import static io.github.stbench.simulator.robots.vacuum.VacuumJob.TRANSIT;
import static io.github.stbench.simulator.robots.vacuum.VacuumJob.UNDOCKING;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.places.Access;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.robots.Drive;
import io.github.stbench.simulator.robots.Roadmap;
import io.github.stbench.simulator.robots.Task;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One trip from the dock, through some rooms and back. */
final class Round {
    private static final double CELL = 0.05;
    private static final double UNDOCKED = 0.5;
    private static final double DOCKED_S = 1;
    private static final int TRIES = 30;

    /** The brush stays this far from a room's edge, and so out of its doorways. */
    private static final double EDGE = 0.15;

    /** With less to drive than this, a patch is not worth the trip. */
    private static final double LEAST_SWEEP = 8;

    private final Robot robot;
    private final Pose dock;
    private final List<Region> rooms;
    private final Workload workload;
    private final Dice dice;
    private final List<Rect> obstacles;
    private final Roadmap home;
    private final Drive drive;
    private final double transitSpeed;
    private final double cleaningSpeed;
    private final Map<String, Object> params = new TreeMap<>();

    Round(
            Robot robot,
            Site site,
            Scene scene,
            Pose dock,
            List<Region> rooms,
            Workload workload,
            double startS,
            Dice dice) {
        this.robot = robot;
        this.dock = dock;
        this.rooms = rooms;
        this.workload = workload;
        this.dice = dice;
        Access access = Access.to(rooms, site, scene);
        obstacles = Obstacles.among(access.obstacles(), robot.body());
        home = roadmap(
                site.regions().stream().map(region -> region.area().grown(0.1)).toList());
        drive = new Drive(robot, VacuumJob.ROUTINE, dock, access.scene(), startS, dice);
        transitSpeed = robot.speed(TRANSIT).draw(dice);
        cleaningSpeed = robot.speed(CLEANING).draw(dice);
    }

    /** Empty if too little of a room can be reached. */
    Optional<Task> run() {
        drive.begin(UNDOCKING, "leaving the dock");
        drive.advance(UNDOCKED, robot.speed(UNDOCKING).draw(dice));
        for (Region room : rooms) {
            if (!visit(room)) {
                return Optional.empty();
            }
        }
        drive.begin(TRANSIT, "returning to the dock");
        drive.follow(home.between(drive.pose().at(), dock.moved(UNDOCKED, 0).at()), transitSpeed);
        drive.face(dock.forward());
        drive.begin(DOCKING, "backing onto the dock");
        drive.advance(-UNDOCKED, robot.speed(DOCKING).draw(dice));
        drive.begin(DOCKED, "standing by");
        drive.hold(DOCKED_S);

        List<String> names = rooms.stream().map(Region::name).toList();
        params.put("rooms", String.join(", then the ", names));
        params.put("kinds", names);
        return Optional.of(drive.finish("clean_rooms", params, rooms, List.of()));
    }

    private boolean visit(Region room) {
        Roadmap.Routes routes = home.from(drive.pose().at());
        Roadmap floor = roadmap(List.of(room.area().grown(-EDGE)));
        for (int i = 0; i < TRIES; i++) {
            Rect patch = patchOf(room.area());
            if (!floor.isFree(patch.centre().at())
                    || !routes.reach(patch.centre().at())) {
                continue;
            }
            List<Vec2> wayIn =
                    until(floor, drive.pose().at(), routes.to(patch.centre().at()));
            Vec2 entry = wayIn.get(wayIn.size() - 1);
            List<Vec2> sweep = Sweep.of(patch, floor, entry, dice);
            if (length(sweep) >= LEAST_SWEEP) {
                drive.begin(TRANSIT, "going to the " + room.name());
                drive.follow(wayIn, transitSpeed);
                clean(room, floor, sweep);
                return true;
            }
        }
        return false;
    }

    private void clean(Region room, Roadmap floor, List<Vec2> sweep) {
        double lastFrame = drive.frameCount() + workload.cleaningFrames().draw(dice) / Math.sqrt(rooms.size());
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

    private Rect patchOf(Rect room) {
        double depth = Math.min(room.depth(), workload.patchSide().draw(dice));
        double width = Math.min(room.width(), workload.patchSide().draw(dice));
        return new Rect(
                room.centre().moved(dice.around((room.depth() - depth) / 2), dice.around((room.width() - width) / 2)),
                depth,
                width);
    }

    private Roadmap roadmap(List<Rect> ground) {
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
