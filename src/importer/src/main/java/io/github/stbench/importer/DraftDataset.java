package io.github.stbench.importer;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A dataset that is written out of sight in its folder, and appears there only when it is whole. */
final class DraftDataset implements AutoCloseable {
    private final Path out;
    private final Path root;
    private final boolean outIsNew;

    /** A draft that a killed import left behind does not count as content. */
    DraftDataset(Path out) {
        this.out = out;
        root = out.resolve(".stbench-import");
        outIsNew = !Files.exists(out);
        if (Files.isRegularFile(out) || Disk.list(out).stream().anyMatch(entry -> !entry.equals(root))) {
            throw new BadInputException(out + " is not empty; choose a new folder");
        }
        Disk.delete(root);
    }

    Path root() {
        return root;
    }

    /** The index is in {@code private}, so that goes last. */
    void publish() {
        try {
            for (String part : List.of("scripts", "private")) {
                Files.move(root.resolve(part), out.resolve(part));
            }
        } catch (IOException e) {
            throw Disk.unwritable(out, e);
        }
    }

    @Override
    public void close() {
        Disk.delete(root);
        if (outIsNew && Disk.list(out).isEmpty()) {
            Disk.delete(out);
        }
    }
}
