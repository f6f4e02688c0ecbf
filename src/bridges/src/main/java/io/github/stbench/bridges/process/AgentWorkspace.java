package io.github.stbench.bridges.process;

import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.stream.StreamedFrame;
import io.github.stbench.core.stream.WireFrame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The folders of one case: all that an agent is shown of the dataset, and all that it keeps. */
public final class AgentWorkspace {
    private final TempFolder scratch;
    private final CaseWorkingFolder current;
    private final List<Path> shown = new ArrayList<>();

    private AgentWorkspace(TempFolder scratch) {
        this.scratch = scratch;
        this.current = new CaseWorkingFolder(scratch.path().resolve("cwd"));
    }

    static AgentWorkspace create(Path parent) throws IOException {
        AgentWorkspace workspace = new AgentWorkspace(TempFolder.createIn(parent));
        Path open = workspace.work().resolve("public");
        for (Path folder : List.of(
                open,
                workspace.work().resolve("inbox"),
                workspace.state(),
                workspace.current().path())) {
            Files.createDirectories(folder);
        }
        return workspace;
    }

    void introduce(ShiftFiles shift) throws IOException {
        Files.write(work().resolve("public/robot.json"), Files.readAllBytes(shift.robot()));
        Files.write(work().resolve("public/camera.json"), Files.readAllBytes(shift.camera()));
    }

    public Path work() {
        return scratch.path().resolve("work");
    }

    public Path state() {
        return scratch.path().resolve("state");
    }

    public CaseWorkingFolder current() {
        return current;
    }

    /** Puts a frame's images in the inbox in place of the last ones, as plain copies without their names or times. */
    void show(StreamedFrame frame) {
        try {
            for (Path old : shown) {
                Files.deleteIfExists(old);
            }
        } catch (IOException e) {
            throw Disk.unwritable(work(), e);
        }
        shown.clear();
        WireFrame.files(frame).forEach((name, image) -> put(work().resolve(name), image.bytes()));
    }

    private void put(Path file, byte[] content) {
        try {
            Disk.makeFolderFor(file);
            shown.add(Files.write(file, content));
            // A sandbox's user is not ours, whatever our umask is.
            file.toFile().setReadable(true, false);
        } catch (IOException e) {
            throw Disk.unwritable(file, e);
        }
    }

    /** The bytes of regular files. The agent may be changing them meanwhile. */
    long stateBytes() {
        return Disk.bytesIn(state());
    }

    void delete() {
        scratch.delete();
    }
}
