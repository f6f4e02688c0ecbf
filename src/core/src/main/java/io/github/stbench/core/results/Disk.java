package io.github.stbench.core.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.stream.Stream;

/** The two file operations that results need and the JDK lacks. */
public final class Disk {
    private Disk() {}

    /** Replaces a file in one step, so that a reader or a crash finds the old text or the new. */
    public static void write(Path file, String text) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            // Not writeString, which throws on the lone surrogates that an agent's text may hold.
            Path draft = Files.write(file.resolveSibling(file.getFileName() + ".tmp"), text.getBytes(UTF_8));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** Deletes a file or a folder with all it holds. Links are removed, not followed. */
    public static void delete(Path path) {
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (Stream<Path> tree = Files.walk(path)) {
            for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(entry);
            }
        } catch (IOException e) {
            throw unwritable(path, e);
        }
    }

    static BadInputException unwritable(Path path, IOException cause) {
        return new BadInputException(path + ": cannot be written (" + Text.describe(cause)
                + "); free some space or choose another output folder");
    }
}
