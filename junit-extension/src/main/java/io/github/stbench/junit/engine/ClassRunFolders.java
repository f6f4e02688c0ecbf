package io.github.stbench.junit.engine;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunOutline;
import io.github.stbench.core.results.StoredRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Decides where in its class's folder a run goes, so that it replaces only finished cases that it plays again.
 *
 * <p>The folder itself holds the latest run, where scripts look for it. One of another seed, agent or the like is moved to
 * {@value #OTHERS} first. A part of the run that is there is played in {@value #OTHERS} and leaves it alone.
 */
final class ClassRunFolders implements AutoCloseable {
    static final String OTHERS = "others";

    private final RunFolder home;
    private final boolean resume;
    private @Nullable RunFolder forPart;

    /** Locks the folder. */
    ClassRunFolders(Path path, boolean resume) {
        this.home = RunFolder.open(path);
        this.resume = resume;
    }

    /**
     * The folder for a run, holding what it may resume.
     *
     * @param isPart whether the run lacks cases of its class
     */
    RunFolder makeRoomFor(RunFolderKey run, boolean isPart) {
        Optional<RunFolderKey> present = present();
        if (isPart && present.filter(run::isStrictlyWithin).isPresent()) {
            RunFolder aside = RunFolder.open(aside(run));
            forPart = aside;
            if (resume && present.get().isLike(run)) {
                lendFinishedCases(run, aside);
            }
            return aside;
        }
        boolean continues = present.filter(run::isLike).isPresent()
                && (resume
                        ? finishedIn(home.path(), run).size()
                                >= finishedIn(aside(run), run).size()
                        : run.cases().containsAll(RunFolder.finishedIn(home.path())));
        if (!continues) {
            setAside();
        }
        if (Files.isDirectory(aside(run)) && RunFolder.finishedIn(home.path()).isEmpty()) {
            try (RunFolder earlier = RunFolder.open(aside(run))) {
                RunFolder.move(earlier, home);
            }
            removeIfEmpty(aside(run));
        }
        return home;
    }

    /** Leaves no results in the folder that could be taken for those of a run that never started. */
    void vacate() {
        setAside();
        home.clear();
    }

    @Override
    public void close() {
        try (home) {
            if (forPart != null) {
                forPart.close();
            }
        }
    }

    private void setAside() {
        Optional<RunFolderKey> earlier = present();
        if (earlier.isPresent() && !RunFolder.finishedIn(home.path()).isEmpty()) {
            try (RunFolder aside = RunFolder.open(aside(earlier.get()))) {
                RunFolder.move(home, aside);
                System.out.println("stbench: the earlier run is kept in " + aside.path());
            }
        }
    }

    /** Copies the results too, since they say which run the cases belong to. */
    private void lendFinishedCases(RunFolderKey run, RunFolder aside) {
        List<String> lent = finishedIn(home.path(), run);
        if (lent.isEmpty() || lent.size() < finishedIn(aside.path(), run).size()) {
            return;
        }
        aside.clear();
        aside.write(StoredRun.open(home.path()).results());
        lent.forEach(
                id -> Disk.copy(home.caseFolder(id).path(), aside.caseFolder(id).path(), file -> true));
    }

    /** What cannot be read as a run is for the runner to refuse or replace. */
    private Optional<RunFolderKey> present() {
        try {
            return Optional.of(RunFolderKey.of(RunOutline.in(home.path())));
        } catch (BadInputException noRun) {
            return Optional.empty();
        }
    }

    private static List<String> finishedIn(Path folder, RunFolderKey run) {
        return RunFolder.finishedIn(folder).stream()
                .filter(run.cases()::contains)
                .toList();
    }

    private Path aside(RunFolderKey run) {
        return home.path().resolve(OTHERS).resolve(run.folderName());
    }

    /** Its lock file does not count. */
    private static void removeIfEmpty(Path folder) {
        if (Disk.list(folder).stream().allMatch(Disk::isHidden)) {
            Disk.delete(folder);
        }
    }
}
