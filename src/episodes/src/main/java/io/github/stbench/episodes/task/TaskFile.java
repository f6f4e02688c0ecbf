package io.github.stbench.episodes.task;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.episodes.world.StartingWorld;
import io.github.stbench.episodes.world.WorldState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Reads a user's own tasks: one JSON file each, named after the task. */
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
        LocatedJson task = CaseInsensitiveFields.document(file);
        task.get("format").expect(task.get("format").integer() == FORMAT, FORMAT + ", the only one this stbench reads");
        task.allowOnly(KEYS);
        int seed = task.find("seed").map(LocatedJson::integer).orElse(0);
        StartingWorld world = StartingWorldReader.read(task, seed);
        EpisodeRules rules = rules(task);
        var reader = new SuccessConditionReader(
                world, rules.success(), requireNonNull(file.toAbsolutePath().getParent()));
        LocatedJson given = task.get("checks");
        List<SuccessCondition> checks = given.list().stream().map(reader::read).toList();
        given.require(!checks.isEmpty(), "is empty, so every brain would pass; add a check");
        FinalEvidence atStart = FinalEvidence.of(world, WorldState.first(world), "");
        given.require(
                rules.success() == SuccessTiming.FINAL
                        || checks.stream()
                                .anyMatch(check -> check.fault(atStart).isPresent()),
                "all hold at the start, so any first step would pass; add a goal, or set \"success\" to final");
        return new EpisodeTask(
                "file",
                id(file),
                CaseInsensitiveFields.pick(task, "tier", DifficultyTier.MEDIUM),
                seed,
                CaseInsensitiveFields.text(task.get("instruction")),
                world,
                checks,
                rules);
    }

    private static String id(Path file) {
        return Text.oneLine(file.getFileName().toString(), 80)
                .toLowerCase(Locale.ROOT)
                .replaceFirst("\\.json$", "");
    }

    private static EpisodeRules rules(LocatedJson task) {
        return new EpisodeRules(
                CaseInsensitiveFields.pick(task, "mode", ObservationMode.STATE),
                CaseInsensitiveFields.pick(task, "success", SuccessTiming.FINAL),
                task.find("max_steps")
                        .map(steps -> steps.expect(
                                        steps.integer() >= 1 && steps.integer() <= MOST_STEPS,
                                        "from 1 to " + MOST_STEPS)
                                .integer())
                        .orElse(1500),
                task.find("max_seconds").map(seconds -> Duration.ofNanos((long) (seconds.positive() * 1e9))));
    }
}
