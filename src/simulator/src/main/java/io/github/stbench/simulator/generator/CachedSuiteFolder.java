package io.github.stbench.simulator.generator;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/**
 * A suite's folder. Files are written beside it and renamed into place, index entries last, so a reader sees a case whole
 * or not at all. It needs no lock: builds that race write the same content, so either rename may win. Checksums go in after the
 * files, and a part that lacks them or fails them is written again.
 */
record CachedSuiteFolder(Path folder) {
    private static final String DRAFT_PREFIX = ".draft-";

    /** A draft this old belongs to a build that was killed. */
    private static final Duration ABANDONED = Duration.ofHours(1);

    /** Files and folders that are written together, in the order in which they are to appear. */
    record CachedFiles(String name, List<Path> entries) {}

    /** Whether a part is there just as it was written. This reads all its files. */
    boolean holds(CachedFiles part) {
        return CacheChecksums.verify(checksumsOf(part), folder);
    }

    /** Lets {@code author} fill an empty folder and, if it returns true, publishes the part from it. */
    boolean publish(CachedFiles part, Author author) {
        try {
            Files.createDirectories(folder);
            sweepAbandonedDrafts();
            Path draft = Files.createDirectory(folder.resolve(DRAFT_PREFIX + UUID.randomUUID()));
            try {
                boolean isWhole = author.fill(draft);
                if (isWhole) {
                    CacheChecksums checksums = CacheChecksums.of(draft);
                    for (Path entry : part.entries()) {
                        moveOver(draft.resolve(entry), folder.resolve(entry));
                    }
                    Disk.write(checksumsOf(part), Json.line(checksums));
                }
                return isWhole;
            } finally {
                discard(draft);
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(
                    "Cannot write the generated suite to " + folder + " (" + e
                            + "). Set STBENCH_CACHE to a folder that can be written and has room.",
                    e);
        }
    }

    @FunctionalInterface
    interface Author {
        boolean fill(Path draft) throws IOException;
    }

    private Path checksumsOf(CachedFiles part) {
        return folder.resolve(".checksums").resolve(part.name() + ".json");
    }

    /** A folder that is already there is mended file by file, since another build may be reading it. */
    private static void moveOver(Path source, Path target) throws IOException {
        Files.createDirectories(target.getParent());
        if (Files.exists(target) && Files.isDirectory(source) != Files.isDirectory(target)) {
            Disk.delete(target);
        }
        try {
            Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (Files.isDirectory(source) && Files.isDirectory(target)) {
                for (Path child : Disk.list(source)) {
                    moveOver(child, target.resolve(child.getFileName()));
                }
            } else if (!Files.exists(target) || Files.mismatch(source, target) >= 0) {
                throw e;
            }
        }
    }

    private void sweepAbandonedDrafts() throws IOException {
        long cutoff = Instant.now().minus(ABANDONED).toEpochMilli();
        try (var drafts = Files.newDirectoryStream(folder, DRAFT_PREFIX + "*")) {
            for (Path draft : drafts) {
                if (draft.toFile().lastModified() < cutoff) {
                    discard(draft);
                }
            }
        }
    }

    /** Best effort: what is left is never read, and a later sweep tries again. */
    private static void discard(Path draft) {
        try {
            Disk.delete(draft);
        } catch (BadInputException | UncheckedIOException e) {
            // Another build is sweeping the same draft.
        }
    }
}
