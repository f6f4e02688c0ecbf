package io.github.stbench.episodes.task;

import static java.util.Comparator.comparingDouble;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.episodes.world.EpisodeCamera;
import io.github.stbench.episodes.world.MovableProp;
import io.github.stbench.episodes.world.RoutePlanner;
import io.github.stbench.episodes.world.StartingWorld;
import io.github.stbench.episodes.world.WorldState;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets the robot and a task's things out on free floor, so that the robot can get to each. */
final class TaskPropPlacer {
    private static final int TRIES = 60;
    private static final double ELBOW_ROOM = 0.5;

    /** Keeps things out of doorways, and one thing out of reach when the robot stands by another. */
    private static final double FROM_WALLS = 0.6;

    private static final double APART = 0.9;

    private final SeededRandom random;
    private final List<Vec2> marks = new ArrayList<>();
    private StartingWorld world;

    /** This draw of a place has no room for what is asked. */
    static final class NoRoom extends RuntimeException {
        NoRoom(String message) {
            super(message, null, false, false);
        }
    }

    TaskPropPlacer(StartingWorld world, SeededRandom random) {
        this.world = world;
        this.random = random;
    }

    Vec2 start() {
        return world.start().at();
    }

    void startIn(NamedRegion room) {
        world = world.startingAt(new UprightPose(spot(room, point -> true), 0, Vec2.heading(random.around(180))));
    }

    /** A place to drive to, which stays free of things. */
    Vec2 mark(NamedRegion room, double leastFromStart) {
        Vec2 mark = spot(room, point -> point.distance(start()) >= leastFromStart);
        marks.add(mark);
        return mark;
    }

    /** A free place from which the camera, turned that way, shows a thing on the floor. */
    Vec2 viewpoint(NamedRegion room, PosedThing thing) {
        return spot(
                room,
                point -> new EpisodeCamera(world)
                        .thingsInSight(WorldState.first(
                                world.startingAt(new UprightPose(point, 0, Vec2.EAST).facing(thing.middle()))))
                        .contains(thing));
    }

    Vec2 put(String name, NamedRegion room, boolean hidden) {
        Vec2 spot = spot(room, point -> point.distance(start()) >= APART);
        put(MovableProp.of(name, new UprightPose(spot, 0, Vec2.heading(random.around(180))), hidden));
        return spot;
    }

    void put(MovableProp prop) {
        world = world.with(prop);
    }

    /** Stands the cat across the shortest way to a mark, where that is roomiest, so that there is a way round. */
    void putCatBefore(Vec2 mark) {
        List<Vec2> corners = new ArrayList<>(List.of(start()));
        corners.addAll(ways().to(mark).orElseThrow(() -> unreachable(mark)).corners());
        UprightPose across = IntStream.range(1, corners.size())
                .boxed()
                .flatMap(leg -> Stream.of(0.25, 0.5, 0.75)
                        .map(share -> new UprightPose(
                                        corners.get(leg - 1).towards(corners.get(leg), share), 0, Vec2.EAST)
                                .facing(corners.get(leg))
                                .turned(60)))
                .filter(pose -> pose.at().distance(start()) >= APART && isFree(pose.at()))
                .max(comparingDouble(pose -> world.clearance(pose.at())))
                .orElseThrow(() -> new NoRoom("there is no room for the cat"));
        put(MovableProp.of(MovableProp.CAT, across, true));
    }

    StartingWorld world() {
        return world;
    }

    /** The world, if no thing has cut the way to another or to a mark. */
    StartingWorld finish() {
        RoutePlanner.From ways = ways();
        for (Vec2 mark : marks) {
            if (ways.to(mark).isEmpty()) {
                throw unreachable(mark);
            }
        }
        for (MovableProp prop : world.props()) {
            if (ways.toReach(prop.at()).isEmpty()) {
                throw unreachable(prop.at());
            }
        }
        return world;
    }

    private RoutePlanner.From ways() {
        return world.planner(world.props()).from(start());
    }

    /** To a tenth of a metre, as an instruction states it. */
    private Vec2 spot(NamedRegion room, Predicate<Vec2> suits) {
        FloorRect area = room.area().grown(-FROM_WALLS);
        return Stream.generate(() -> area.centre()
                        .moved(random.around(area.depth() / 2), random.around(area.width() / 2))
                        .at())
                .limit(TRIES)
                .map(point -> new Vec2(Decimals.round(point.x(), 1), Decimals.round(point.y(), 1)))
                .filter(point -> suits.test(point) && isFree(point))
                .findFirst()
                .orElseThrow(() -> new NoRoom("there is no free floor left in the " + room.name()));
    }

    private boolean isFree(Vec2 point) {
        return Stream.concat(marks.stream(), world.props().stream().map(MovableProp::at))
                        .allMatch(other -> other.distance(point) >= APART)
                && world.clearance(point) >= ELBOW_ROOM;
    }

    private static NoRoom unreachable(Vec2 point) {
        return new NoRoom("the robot cannot get to " + MapPointText.point(point));
    }
}
