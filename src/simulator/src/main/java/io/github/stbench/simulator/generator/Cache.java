package io.github.stbench.simulator.generator;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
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
 * or not at all. It needs no lock: builds that race write the same content, and the first rename wins.
 */
record Cache(Path folder) {
    private static final String DRAFT_PREFIX = ".draft-";

    /** A draft this old belongs to a build that was killed. */
    private static final Duration ABANDONED = Duration.ofHours(1);

    boolean holds(Path entry) {
        return Files.exists(folder.resolve(entry));
    }

    /** Lets {@code author} fill an empty folder and, if it returns true, publishes the given entries from it in order. */
    boolean publish(List<Path> entries, Author author) {
        try {
            Files.createDirectories(folder);
            sweepAbandonedDrafts();
            Path draft = Files.createDirectory(folder.resolve(DRAFT_PREFIX + UUID.randomUUID()));
            try {
                boolean isWhole = author.fill(draft);
                for (Path entry : isWhole ? entries : List.<Path>of()) {
                    moveUnlessPresent(draft.resolve(entry), folder.resolve(entry));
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

    private static void moveUnlessPresent(Path source, Path target) throws IOException {
        Files.createDirectories(target.getParent());
        try {
            Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (!Files.exists(target)) {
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

    /** As far as it can: what is left is never read, and a later sweep tries again. */
    private static void discard(Path draft) {
        try {
            Disk.delete(draft);
        } catch (BadInputException | UncheckedIOException e) {
            // Another build is sweeping the same draft.
        }
    }
}
