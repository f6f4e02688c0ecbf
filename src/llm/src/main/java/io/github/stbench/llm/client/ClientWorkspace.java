package io.github.stbench.llm.client;

import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.mcp.McpSocketServer;
import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.mcp.ToolServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where one conversation's client runs: an empty folder, with a socket to our tools beside it. */
final class ClientWorkspace implements AutoCloseable {
    private final TempFolder scratch = TempFolder.create();
    private final JournalRecorder recorder;
    private final McpSocketServer socketServer;
    private @Nullable ClientProcess running;
    private boolean closed;

    ClientWorkspace(List<Tool> tools, JournalRecorder recorder) throws IOException {
        this.recorder = recorder;
        try {
            Files.createDirectory(workingFolder());
            socketServer = new McpSocketServer(new ToolServer(tools, Optional.empty()), scratch.path());
        } catch (IOException e) {
            scratch.delete();
            throw e;
        }
    }

    Path workingFolder() {
        return scratch.path().resolve("cwd");
    }

    List<String> relayCommand() {
        return socketServer.relayCommand();
    }

    Path write(String name, String content) {
        Path file = scratch.path().resolve(name);
        Disk.write(file, content);
        return file;
    }

    /** Starts the client with the caller's environment, and so its login, and these variables more. */
    synchronized ClientProcess start(List<String> command, Map<String, String> variables) throws ModelFailureException {
        if (closed) {
            throw new ModelFailureException(ConversationFailureReason.ERROR, "the conversation is over");
        }
        var builder = new ProcessBuilder(command).directory(workingFolder().toFile());
        builder.environment().putAll(variables);
        recorder.note("exec_started", Json.object().putPOJO("argv", command));
        try {
            running = new ClientProcess(builder, recorder);
            return running;
        } catch (IOException e) {
            throw new ModelFailureException(ConversationFailureReason.MISSING, Text.describe(e));
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        if (running != null) {
            running.kill();
        }
        socketServer.close();
        scratch.delete();
    }
}
