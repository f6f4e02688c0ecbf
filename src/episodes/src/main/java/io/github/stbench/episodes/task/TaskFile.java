package io.github.stbench.episodes.task;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.episodes.world.Places;
import io.github.stbench.episodes.world.Prop;
import io.github.stbench.episodes.world.Setting;
import io.github.stbench.episodes.world.Ways;
import io.github.stbench.simulator.chance.Dice;
import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.world.Region;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Reads a user's own tasks: one JSON file each, named after the task. Keys and words may be in any letter case. */
final class TaskFile {
    private static final int FORMAT = 1;
    private static final int MOST_STEPS = 20_000;
    private static final String SUFFIX = ".json";

    private static final List<String> KEYS = List.of(
            "format",
            "instruction",
            "tier",
            "place",
            "seed",
            "start",
            "things",
            "mode",
            "success",
            "max_steps",
            "max_seconds",
            "checks");

    private TaskFile() {}

    /** The task in a file, or those in a folder. */
    static List<EpisodeTask> readAll(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(read(path));
        }
        Map<String, EpisodeTask> byId = new TreeMap<>();
        for (Path file : Disk.list(path)) {
            String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
            if (name.endsWith(SUFFIX) && !name.startsWith(".") && byId.put(id(file), read(file)) != null) {
                throw new BadInputException(file + ": another file here also has the id " + id(file) + "; rename one");
            }
        }
        if (byId.isEmpty()) {
            throw new BadInputException(path + ": this folder holds no task; each is a " + SUFFIX + " file");
        }
        return List.copyOf(byId.values());
    }

    private static EpisodeTask read(Path file) {
        Fields task = Words.lowerKeys(JsonFiles.document(file));
        task.get("format").expect(task.get("format").integer() == FORMAT, FORMAT + ", the only one this stbench reads");
        task.allowOnly(KEYS);
        int seed = task.find("seed").map(Fields::integer).orElse(0);
        Setting setting = setting(task, seed);
        Rules rules = rules(task);
        CheckReader reader = new CheckReader(
                setting, rules.success(), requireNonNull(file.toAbsolutePath().getParent()));
        List<Check> checks =
                task.get("checks").list().stream().map(reader::read).toList();
        task.get("checks").require(!checks.isEmpty(), "is empty, so every brain would pass; add a check");
        return new EpisodeTask(
                "file",
                id(file),
                Words.pick(task, "tier", Tier.MEDIUM),
                seed,
                task.get("instruction").text(),
                setting,
                checks,
                rules);
    }

    private static String id(Path file) {
        return Text.oneLine(file.getFileName().toString(), 80)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("\\.json$", "");
    }

    private static Rules rules(Fields task) {
        return new Rules(
                Words.pick(task, "mode", Mode.STATE),
                Words.pick(task, "success", Success.FINAL),
                task.find("max_steps")
                        .map(steps -> steps.expect(
                                        steps.integer() >= 1 && steps.integer() <= MOST_STEPS,
                                        "from 1 to " + MOST_STEPS)
                                .integer())
                        .orElse(1500),
                task.find("max_seconds").map(seconds -> Duration.ofNanos((long) (seconds.positive() * 1e9))));
    }

    private static Setting setting(Fields task, int seed) {
        boolean isRoom = task.find("place")
                .map(place -> Words.pick(place, List.of("room", "apartment"), word -> word))
                .orElse("room")
                .equals("room");
        Dice dice = Dice.of("task file", seed);
        Setting place = !isRoom
                ? Places.apartment(dice.fork("home"))
                : task.find("things").isPresent() ? Places.room() : Bakeoff.ROOM;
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
        String name = Words.pick(thing.get("name"), Prop.names(), word -> word);
        thing.get("name")
                .require(
                        soFar.props().stream().noneMatch(other -> other.name().equals(name)),
                        "is used twice; there is one of each thing");
        boolean hidden = thing.find("hidden").map(Fields::bool).orElse(false);
        thing.require(
                thing.find("at").isPresent() != thing.find("in").isPresent(),
                "needs either \"at\", a point, or \"in\", a room");
        if (thing.find("at").isPresent()) {
            Prop prop = Prop.of(name, new Pose(Words.point(thing.get("at")), 0, Vec2.EAST), hidden);
            requireFloor(thing.get("at"), soFar, prop.at(), prop.radius());
            thing.get("at")
                    .require(
                            prop.at().distance(staging.start()) >= prop.radius() + Ways.ROOM_TO_PLAN,
                            "is too near the robot's start");
            staging.put(prop);
            return;
        }
        try {
            staging.put(name, Words.pick(thing.get("in"), soFar.rooms(), Region::name), hidden);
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
