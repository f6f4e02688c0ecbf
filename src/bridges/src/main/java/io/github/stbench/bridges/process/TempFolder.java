package io.github.stbench.bridges.process;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A folder that its owner deletes after use. */
public record TempFolder(Path path) {

    public static TempFolder create() {
        return createIn(temporaryFolder());
    }

    public static TempFolder createIn(Path parent) {
        try {
            return new TempFolder(Files.createTempDirectory(parent, "stbench-").toRealPath());
        } catch (IOException e) {
            throw Disk.unwritable(parent, e);
        }
    }

    public static Path temporaryFolder() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    /** Deletes what it can: a file that a container's user has locked away is no reason to lose a finished case. */
    public void delete() {
        try {
            Disk.delete(path);
        } catch (BadInputException | UncheckedIOException leftBehind) {
            System.err.println("stbench: could not delete all of " + path);
        }
    }
}
