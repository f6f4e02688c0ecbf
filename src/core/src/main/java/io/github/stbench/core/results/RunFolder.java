package io.github.stbench.core.results;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.LocatedJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A run's output folder, locked against other runs while it is open. */
public final class RunFolder implements AutoCloseable {
    static final String RESULTS = "results.json";
    static final String CASES = "cases";
    static final String MARKDOWN = "results.md";
    static final String LOCK = ".lock";

    /** The viewer's page. */
    public static final String VIEW = "view.html";

    private static final String LATENCY_FILES =
            "(jmh|baseline|profile)\\.(log|json|jfr)|io\\.github\\.stbench\\.jmh\\.[^/]*/.*";

    /** Hidden, since a path of this machine is no part of the results. */
    static final String DATASET_NOTE = ".dataset";

    private static final List<String> NAMES = List.of(CASES, RESULTS, MARKDOWN, VIEW, "view.files", DATASET_NOTE);

    /** Closing a second channel to a locked file would release this process's lock, so none is ever opened. */
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    private final Path path;
    private final FileChannel lock;

    private RunFolder(Path path, FileChannel lock) {
        this.path = path;
        this.lock = lock;
    }

    /**
     * Creates the folder if need be, and locks it.
     *
     * @throws BadInputException if it is not a run's, cannot be written, or another run has it
     */
    public static RunFolder open(Path folder) {
        return open(folder, OutputFolderKind.RUN);
    }

    /** The same for output of any kind. */
    public static RunFolder open(Path folder, OutputFolderKind kind) {
        kind.require(folder);
        try {
            Path path = Files.createDirectories(folder).toRealPath();
            synchronized (OPEN) {
                if (!OPEN.contains(path)) {
                    FileChannel channel =
                            FileChannel.open(path.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    if (channel.tryLock() != null) {
                        OPEN.add(path);
                        return new RunFolder(path, channel);
                    }
                    channel.close();
                }
            }
            throw new BadInputException(
                    path + ": another run is writing to this folder; wait for it or choose another output folder");
        } catch (IOException e) {
            throw Disk.unwritable(folder, e);
        }
    }

    public Path path() {
        return path;
    }

    public CaseFolder caseFolder(String caseId) {
        return new CaseFolder(path.resolve(CASES).resolve(caseId));
    }

    /** Every case that has a folder here, selected or not. */
    public List<CaseFolder> caseFolders() {
        return Disk.list(path.resolve(CASES)).stream()
                .filter(folder -> LocatedJson.isId(folder.getFileName().toString()))
                .map(CaseFolder::new)
                .toList();
    }

    public SpendLedger spending() {
        return new SpendLedger(path);
    }

    /** Where JMH's files go. */
    public Path latencyFolder() {
        return path.resolve("jmh");
    }

    /** Deletes what an earlier run left, and nothing else. */
    public void clear() {
        spending().startAfresh();
        for (CaseFolder folder : caseFolders()) {
            folder.delete();
            Disk.deleteIfEmpty(folder.path());
        }
        Disk.deleteMatching(latencyFolder(), LATENCY_FILES);
        ViewerLinks.in(path).deleteFiles();
        Arrays.stream(CiFile.values()).forEach(file -> file.replaceIn(path, Optional.empty()));
        Stream.of(VIEW, DATASET_NOTE, MARKDOWN, RESULTS).map(path::resolve).forEach(Disk::delete);
    }

    /** Refuses to go on with the cases of another agent, other code, other options or other questions. */
    public void requireResumable(RunIdentity identity) {
        // Read first, so that results of a later format are never written over.
        Optional<RunIdentity> earlier = Optional.of(path.resolve(RESULTS))
                .filter(Files::exists)
                .map(file -> StoredRun.open(file).results().identity());
        // With no case finished there is nothing to inherit or to lose, so a mended agent can simply run again.
        if (caseFolders().stream()
                .flatMap(folder -> folder.readSummary().stream())
                .noneMatch(CaseSummary::finished)) {
            return;
        }
        Optional<String> difference = earlier.isPresent()
                ? earlier.get().differenceFrom(identity, RunIdentity.EVERY_PART)
                : Optional.of("no " + RESULTS + " says whose they are");
        if (difference.isPresent()) {
            throw new BadInputException(path + " holds finished cases, but " + difference.get()
                    + "; start afresh or choose another output folder");
        }
    }

    public void write(RunResults results) {
        RedactedOutput.write(path.resolve(RESULTS), Json.document(results.toJson()));
    }

    /** Notes where the run's dataset is, so that the viewer finds its frames. */
    public void noteDataset(Path root) {
        Disk.write(
                path.resolve(DATASET_NOTE),
                Json.document(Map.of("folder", root.toAbsolutePath().toString())));
    }

    public void writeMarkdown(String text) {
        RedactedOutput.write(path.resolve(MARKDOWN), text);
    }

    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            OPEN.remove(path);
        }
    }

    /** The ids of the finished cases. The results list only those of the last run that resumed there. */
    public static List<String> finishedIn(Path folder) {
        return Disk.list(folder.resolve(CASES)).stream()
                .filter(files -> isFinished(new CaseFolder(files)))
                .map(files -> files.getFileName().toString())
                .toList();
    }

    /** Moves a run, in place of the one in the other folder. */
    public static void move(RunFolder from, RunFolder to) {
        to.clear();
        from.spending().tries().forEach(to.spending()::add);
        from.spending().startAfresh();
        Stream.concat(NAMES.stream(), Arrays.stream(CiFile.values()).map(CiFile::fileName))
                .forEach(name -> move(from.path().resolve(name), to.path().resolve(name)));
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
