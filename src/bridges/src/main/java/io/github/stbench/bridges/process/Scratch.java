package io.github.stbench.bridges.process;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary folder. */
public record Scratch(Path path) {

    public static Scratch create() {
        try {
            return new Scratch(Files.createTempDirectory("stbench-").toRealPath());
        } catch (IOException e) {
            throw Disk.unwritable(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    /** As far as it can: a file that a container's user has locked away is no reason to lose a finished case. */
    public void delete() {
        try {
            Disk.delete(path);
        } catch (BadInputException | UncheckedIOException leftBehind) {
            System.err.println("stbench: could not delete all of " + path);
        }
    }
}
