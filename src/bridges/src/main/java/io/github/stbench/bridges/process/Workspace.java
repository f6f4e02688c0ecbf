package io.github.stbench.bridges.process;

import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.stream.Step;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The folders of one case: all that an agent is shown of the dataset, and all that it keeps. */
public final class Workspace {
    private final Scratch scratch;
    private @Nullable Path shown;

    private Workspace(Scratch scratch) {
        this.scratch = scratch;
    }

    static Workspace create(ShiftFiles shift) throws IOException {
        Workspace workspace = new Workspace(Scratch.create());
        Path open = workspace.work().resolve("public");
        for (Path folder : List.of(open, workspace.work().resolve("inbox"), workspace.state(), workspace.empty())) {
            Files.createDirectories(folder);
        }
        Files.write(open.resolve("robot.json"), Files.readAllBytes(shift.robot()));
        Files.write(open.resolve("camera.json"), Files.readAllBytes(shift.camera()));
        return workspace;
    }

    public Path work() {
        return scratch.path().resolve("work");
    }

    public Path state() {
        return scratch.path().resolve("state");
    }

    /** A current folder with nothing in it. */
    public Path empty() {
        return scratch.path().resolve("cwd");
    }

    /** Puts a step's file in the inbox in place of the last one, as a plain copy without its name or times. */
    void show(Step step) {
        byte[] content = step.bytes();
        Path file = work().resolve(step.inboxPath());
        try {
            if (shown != null) {
                Files.deleteIfExists(shown);
            }
            Disk.makeFolderFor(file);
            shown = Files.write(file, content);
            // A sandbox's user is not ours, whatever our umask is.
            file.toFile().setReadable(true, false);
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    /** The bytes of regular files. The agent may be changing them meanwhile. */
    long stateBytes() {
        AtomicLong bytes = new AtomicLong();
        try {
            Files.walkFileTree(state(), new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    bytes.addAndGet(attributes.isRegularFile() ? attributes.size() : 0);
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException gone) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.get();
    }

    void delete() {
        scratch.delete();
    }
}
