package io.github.stbench.episodes.task;

import io.github.stbench.core.Text;
import io.github.stbench.core.Word;
import io.github.stbench.core.json.Fields;
import io.github.stbench.episodes.world.Places;
import io.github.stbench.episodes.world.Prop;
import io.github.stbench.episodes.world.Setting;
import io.github.stbench.episodes.world.Ways;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.Region;
import java.util.List;

/** Reads the place, the start and the things of a task file, and refuses what could not be played. */
final class SettingReader {
    private enum Place implements Word {
        ROOM,
        APARTMENT
    }

    private SettingReader() {}

    static Setting read(Fields task, int seed) {
        Dice dice = Dice.of("task file", seed);
        Setting place = switch (Typed.pick(task, "place", Place.ROOM)) {
            case ROOM -> task.find("things").isPresent() ? Places.room() : Bakeoff.ROOM;
            case APARTMENT -> Places.apartment(dice.fork("home"));
        };
        Staging staging = new Staging(
                task.find("start").map(start -> startingAt(start, place)).orElse(place), dice.fork("staging"));
        task.find("things").map(Fields::list).orElse(List.of()).forEach(thing -> put(thing, staging));
        try {
            return staging.finish();
        } catch (Staging.NoRoom e) {
            throw task.problem("cannot be played: " + e.getMessage() + "; move that thing, or try another seed");
        }
    }

    private static Setting startingAt(Fields start, Setting place) {
        double[] pose = start.numbers(3);
        requireFloor(start, place, new Vec2(pose[0], pose[1]), Ways.ROOM_TO_PLAN);
        return place.startingAt(Pose.of(pose[0], pose[1], pose[2]));
    }

    private static void put(Fields thing, Staging staging) {
        thing.allowOnly(List.of("name", "at", "in", "hidden"));
        Setting soFar = staging.setting();
        String name = Typed.pick(thing.get("name"), Prop.names(), word -> word);
        thing.get("name")
                .require(
                        soFar.props().stream().noneMatch(other -> other.name().equals(name)),
                        "is used twice; there is one of each thing");
        boolean hidden = thing.find("hidden").map(Fields::bool).orElse(false);
        thing.require(
                thing.find("at").isPresent() != thing.find("in").isPresent(),
                "needs either \"at\", a point, or \"in\", a room");
        if (thing.find("at").isPresent()) {
            Prop prop = Prop.of(name, new Pose(Typed.point(thing.get("at")), 0, Vec2.EAST), hidden);
            requireFloor(thing.get("at"), soFar, prop.at(), prop.radius());
            thing.get("at")
                    .require(
                            prop.at().distance(staging.start()) >= prop.radius() + Ways.ROOM_TO_PLAN,
                            "is too near the robot's start");
            staging.put(prop);
            return;
        }
        try {
            staging.put(name, Typed.pick(thing.get("in"), soFar.rooms(), Region::name), hidden);
        } catch (Staging.NoRoom e) {
            throw thing.problem("cannot be set out: " + e.getMessage() + "; try another room or seed");
        }
    }

    private static void requireFloor(Fields given, Setting setting, Vec2 point, double radius) {
        given.require(setting.roomAt(point).isPresent(), "lies outside every room");
        given.require(
                setting.clearance(point) >= radius,
                "must be " + Text.fixed(radius, 2) + " m or more from every wall and thing");
    }
}
