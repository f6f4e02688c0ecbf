package io.github.stbench.core.results;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** For a caller that keeps several runs apart: tells what a folder has that is worth keeping, and moves it. */
public final class RunFolderMover {
    private static final List<String> NAMES = List.of(
            RunFolder.CASES,
            RunFolder.RESULTS,
            RunFolder.MARKDOWN,
            RunFolder.VIEW,
            "view.files",
            RunFolder.DATASET_NOTE);

    private RunFolderMover() {}

    /** The ids of the finished cases. The results list only those of the last run that resumed there. */
    public static List<String> finishedIn(Path folder) {
        return Disk.list(folder.resolve(RunFolder.CASES)).stream()
                .filter(files -> isFinished(new CaseFolder(files)))
                .map(files -> files.getFileName().toString())
                .toList();
    }

    /** Moves a run, in place of the one in the other folder. */
    public static void move(RunFolder from, RunFolder to) {
        to.clear();
        NAMES.forEach(name -> move(from.path().resolve(name), to.path().resolve(name)));
        move(from.latencyFolder(), to.latencyFolder());
    }

    /** Clearing may have left a folder, for the sake of a user's file in it. */
    private static void move(Path from, Path to) {
        try {
            if (Files.isDirectory(from) && Files.isDirectory(to)) {
                Disk.list(from).forEach(entry -> move(entry, to.resolve(entry.getFileName())));
                Files.delete(from);
            } else if (Files.exists(from)) {
                Files.move(from, to);
            }
        } catch (IOException e) {
            throw Disk.unwritable(to, e);
        }
    }

    private static boolean isFinished(CaseFolder files) {
        try {
            return files.readSummary().filter(CaseSummary::finished).isPresent();
        } catch (BadInputException damaged) {
            return false;
        }
    }
}
