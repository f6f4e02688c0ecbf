package io.github.stbench.core.results;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What a command writes into the folder that a user names. It takes a folder that is new, empty or already of its kind. */
public enum OutputFolderKind {
    RUN("a run"),
    SINGLE_CASE("a single case"),
    EPISODES("episodes"),
    STUDY("a study");

    /** As in {@code study/questions/<agent>/cases/<case>}. */
    private static final int DEEPEST = 4;

    private final String what;

    OutputFolderKind(String what) {
        this.what = what;
    }

    /**
     * Checks a folder, and changes nothing.
     *
     * @throws BadInputException if it holds output of another kind, only files of someone else, or one of those under a name of ours
     */
    public void require(Path folder) {
        files().forEach((name, kind) -> kind.requireReplaceable(folder.resolve(name)));
        if (this == RUN) {
            Arrays.stream(CiFile.values())
                    .forEach(file -> file.kind().requireReplaceable(folder.resolve(file.fileName())));
        }
        if (isAt(folder)) {
            return;
        }
        Optional<String> obstacle = kindOf(folder)
                .map(other -> other.what)
                .or(() -> foreignEntry(folder, DEEPEST).map(entry -> Disk.nameIn(folder, entry)));
        if (obstacle.isPresent()) {
            throw new BadInputException(folder + " is not a folder of " + what + ": it holds "
                    + Text.oneLine(obstacle.get(), 200) + "; choose a new or empty output folder");
        }
    }

    private Map<String, OwnFileKind> files() {
        return new TreeMap<>(
                switch (this) {
                    case RUN ->
                        Map.of(
                                RunFolder.RESULTS,
                                OwnFileKind.RESULTS,
                                RunFolder.MARKDOWN,
                                OwnFileKind.MARKDOWN,
                                RunFolder.VIEW,
                                OwnFileKind.PAGE,
                                RunFolder.DATASET_NOTE,
                                OwnFileKind.DATASET_NOTE);
                    case SINGLE_CASE -> Map.of("summary.json", OwnFileKind.CASE_SUMMARY);
                    case EPISODES ->
                        Map.of(
                                "scorecard.json",
                                OwnFileKind.SCORECARD,
                                "scorecard.txt",
                                OwnFileKind.SCORECARD_TEXT,
                                "judge.json",
                                OwnFileKind.JUDGE_REPORT,
                                RunFolder.VIEW,
                                OwnFileKind.PAGE);
                    case STUDY -> Map.of("study.json", OwnFileKind.STUDY, "study.svg", OwnFileKind.STUDY_PLOT);
                });
    }

    /** Whether a folder holds output of this kind, even of a command that was killed. */
    public boolean isAt(Path folder) {
        return switch (this) {
            case RUN ->
                OwnFileKind.RESULTS.isAt(folder.resolve(RunFolder.RESULTS))
                        || Disk.list(folder.resolve(RunFolder.CASES)).stream().anyMatch(SINGLE_CASE::isAt);
            case SINGLE_CASE ->
                OwnFileKind.CASE_SUMMARY.isAt(folder.resolve("summary.json"))
                        || OwnFileKind.ASKED.isAt(folder.resolve("asked.jsonl"))
                        || new JournalFiles(folder).find().isPresent();
            case EPISODES ->
                Disk.list(folder).stream().anyMatch(trial -> OwnFileKind.TRIAL.isAt(trial.resolve("config.json")));
            case STUDY -> OwnFileKind.STUDY.isAt(folder.resolve("study.json"));
        };
    }

    private static Optional<OutputFolderKind> kindOf(Path folder) {
        return Arrays.stream(values()).filter(kind -> kind.isAt(folder)).findFirst();
    }

    /** The first thing that is neither hidden nor part of some output. A run that was cleared leaves only its lock. */
    private static Optional<Path> foreignEntry(Path folder, int depth) {
        Path lock = folder.resolve(RunFolder.LOCK);
        if (Files.isRegularFile(lock) && lock.toFile().length() == 0) {
            return Optional.empty();
        }
        return Disk.list(folder).stream()
                .filter(entry -> !Disk.isHidden(entry))
                .filter(entry -> depth == 0
                        || !Files.isDirectory(entry)
                        || (kindOf(entry).isEmpty()
                                && foreignEntry(entry, depth - 1).isPresent()))
                .findFirst();
    }
}
