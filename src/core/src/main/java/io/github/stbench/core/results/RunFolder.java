package io.github.stbench.core.results;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.Provenance;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A run's output folder, locked against other runs while it is open. */
public final class RunFolder implements AutoCloseable {
    private static final String RESULTS = "results.json";
    private static final String MARKDOWN = "results.md";
    private static final String CASES = "cases";
    private static final String LATENCY = "latency";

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
     * @throws BadInputException if it cannot be written or another run has it
     */
    public static RunFolder open(Path folder) {
        try {
            Path path = Files.createDirectories(folder).toRealPath();
            synchronized (OPEN) {
                if (!OPEN.contains(path)) {
                    FileChannel channel = FileChannel.open(
                            path.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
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

    /** Where JMH's files go. */
    public Path latencyFolder() {
        return path.resolve(LATENCY);
    }

    /** Deletes what an earlier run left, and nothing else. */
    public void clear() {
        Stream.of(CASES, LATENCY, MARKDOWN, RESULTS).map(path::resolve).forEach(Disk::delete);
    }

    /** Refuses to go on with the results of another system, other options or other questions. */
    public void requireResumable(Stamp stamp, Provenance dataset) {
        if (!Files.exists(path.resolve(RESULTS))) {
            // Without a stamp nothing says whose cases these are.
            clear();
            return;
        }
        Fields earlier = JsonFiles.document(path.resolve(RESULTS));
        String advice = "; start afresh or choose another output folder";
        Json.MAPPER
                .valueToTree(stamp)
                .forEachEntry((key, value) -> earlier.get(key)
                        .require(
                                value.equals(earlier.get(key).node()),
                                "is " + earlier.get(key).node() + " but this run's is " + value + advice));
        Fields fingerprint = earlier.get("dataset").get("fingerprint");
        fingerprint.require(
                fingerprint.text().equals(dataset.fingerprint()),
                "is not that of this run's " + dataset.text() + advice);
    }

    public void write(Results results) {
        Disk.write(path.resolve(RESULTS), Json.document(results));
    }

    public void writeMarkdown(String text) {
        Disk.write(path.resolve(MARKDOWN), text);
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
}
