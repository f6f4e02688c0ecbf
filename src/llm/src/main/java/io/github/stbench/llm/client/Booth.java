package io.github.stbench.llm.client;

import io.github.stbench.bridges.process.Scratch;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.mcp.Switchboard;
import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.mcp.ToolServer;
import io.github.stbench.llm.record.Diary;
import io.github.stbench.llm.record.Reason;
import io.github.stbench.llm.record.TransportError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where one conversation's client runs: an empty folder, with a socket to our tools beside it. */
final class Booth implements AutoCloseable {
    private final Scratch scratch = Scratch.create();
    private final Diary diary;
    private final Switchboard switchboard;
    private @Nullable ClientProcess running;
    private boolean closed;

    Booth(List<Tool> tools, Diary diary) throws IOException {
        this.diary = diary;
        try {
            Files.createDirectory(workingFolder());
            switchboard = new Switchboard(new ToolServer(tools, Optional.empty()), scratch.path());
        } catch (IOException e) {
            scratch.delete();
            throw e;
        }
    }

    Path workingFolder() {
        return scratch.path().resolve("cwd");
    }

    List<String> relayCommand() {
        return switchboard.relayCommand();
    }

    /** Writes a file for the client to read. */
    Path write(String name, String content) {
        Path file = scratch.path().resolve(name);
        Disk.write(file, content);
        return file;
    }

    /** Starts the client with the caller's environment, and so its login, and these variables more. */
    synchronized ClientProcess start(List<String> command, Map<String, String> variables) throws TransportError {
        if (closed) {
            throw new TransportError(Reason.ERROR, "the conversation is over");
        }
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(workingFolder().toFile());
        builder.environment().putAll(variables);
        diary.note("exec_started", Json.object().putPOJO("argv", command));
        try {
            running = new ClientProcess(builder, diary);
            return running;
        } catch (IOException e) {
            throw new TransportError(Reason.MISSING, Text.describe(e));
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (running != null) {
            running.kill();
        }
        switchboard.close();
        scratch.delete();
    }
}
