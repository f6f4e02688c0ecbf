package io.github.stbench.episodes.task;

import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.episodes.world.EpisodePlaces;
import io.github.stbench.episodes.world.MovableProp;
import io.github.stbench.episodes.world.RoutePlanner;
import io.github.stbench.episodes.world.StartingWorld;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.NamedRegion;
import java.util.List;

/** Reads the place, the start and the things of a task file, and refuses what could not be played. */
final class StartingWorldReader {
    private enum Place implements LowerCaseEnum {
        ROOM,
        APARTMENT
    }

    private StartingWorldReader() {}

    static StartingWorld read(LocatedJson task, int seed) {
        SeededRandom random = SeededRandom.of("task file", seed);
        StartingWorld place = switch (CaseInsensitiveFields.pick(task, "place", Place.ROOM)) {
            case ROOM -> task.find("things").isPresent() ? EpisodePlaces.room() : BakeoffTasks.ROOM;
            case APARTMENT -> EpisodePlaces.apartment(random.fork("home"));
        };
        TaskPropPlacer placer = new TaskPropPlacer(
                task.find("start").map(start -> startingAt(start, place)).orElse(place), random.fork("staging"));
        task.find("things").map(LocatedJson::list).orElse(List.of()).forEach(thing -> put(thing, placer));
        try {
            return placer.finish();
        } catch (TaskPropPlacer.NoRoom e) {
            throw task.problem("cannot be played: " + e.getMessage() + "; move that thing, or try another seed");
        }
    }

    private static StartingWorld startingAt(LocatedJson start, StartingWorld place) {
        double[] pose = start.numbers(3);
        requireFloor(start, place, new Vec2(pose[0], pose[1]), RoutePlanner.ROOM_TO_PLAN);
        return place.startingAt(UprightPose.of(pose[0], pose[1], pose[2]));
    }

    private static void put(LocatedJson thing, TaskPropPlacer placer) {
        thing.allowOnly(List.of("name", "at", "in", "hidden"));
        StartingWorld soFar = placer.world();
        String name = CaseInsensitiveFields.pick(thing.get("name"), MovableProp.names(), word -> word);
        boolean isNew = soFar.props().stream().map(MovableProp::name).noneMatch(name::equals);
        thing.get("name").require(isNew, "is used twice; there is one of each thing");
        boolean hidden = thing.find("hidden").map(LocatedJson::bool).orElse(false);
        thing.require(
                thing.find("at").isPresent() != thing.find("in").isPresent(),
                "needs either \"at\", a point, or \"in\", a room");
        if (thing.find("at").isPresent()) {
            MovableProp prop = MovableProp.of(
                    name, new UprightPose(CaseInsensitiveFields.point(thing.get("at")), 0, Vec2.EAST), hidden);
            requireFloor(thing.get("at"), soFar, prop.at(), prop.radius());
            double fromStart = prop.at().distance(placer.start());
            thing.get("at")
                    .require(fromStart >= prop.radius() + RoutePlanner.ROOM_TO_PLAN, "is too near the robot's start");
            placer.put(prop);
            return;
        }
        try {
            placer.put(name, CaseInsensitiveFields.pick(thing.get("in"), soFar.rooms(), NamedRegion::name), hidden);
        } catch (TaskPropPlacer.NoRoom e) {
            throw thing.problem("cannot be set out: " + e.getMessage() + "; try another room or seed");
        }
    }

    private static void requireFloor(LocatedJson given, StartingWorld world, Vec2 point, double radius) {
        given.require(world.roomAt(point).isPresent(), "lies outside every room");
        given.require(
                world.clearance(point) >= radius,
                "must be " + Text.fixed(radius, 2) + " m or more from every wall and thing");
    }
}
