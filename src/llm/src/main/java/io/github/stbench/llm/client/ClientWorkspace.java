package io.github.stbench.llm.client;

import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.mcp.McpSocketServer;
import io.github.stbench.llm.mcp.ToolServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where one conversation's client runs: an empty folder, with a socket to our tools beside it. */
final class ClientWorkspace implements AutoCloseable {
    private static final String USE_KEY = "STBENCH_USE_API_KEY";

    private final TempFolder scratch = TempFolder.create();
    private final JournalRecorder recorder;
    private final Map<String, McpSocketServer> sockets = new LinkedHashMap<>();
    private final List<String> withheld;
    private @Nullable ClientProcess running;
    private boolean closed;

    /** @param keys the variables that would have the client bill a key in place of the user's login */
    ClientWorkspace(List<ToolServer> servers, List<String> keys, JournalRecorder recorder) throws IOException {
        this.withheld =
                System.getenv().getOrDefault(USE_KEY, "").matches("(?i)\\s*(1|true|yes)\\s*") ? List.of() : keys;
        this.recorder = recorder;
        try {
            Files.createDirectory(workingFolder());
            for (ToolServer server : servers) {
                sockets.put(server.name(), new McpSocketServer(server, scratch.path()));
            }
        } catch (IOException e) {
            close();
            throw e;
        }
    }

    Path workingFolder() {
        return scratch.path().resolve("cwd");
    }

    /** By each server's name, the command that reaches it. */
    Map<String, List<String>> relayCommands() {
        Map<String, List<String>> commands = new LinkedHashMap<>();
        sockets.forEach((name, socket) -> commands.put(name, socket.relayCommand()));
        return commands;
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
        withheld.forEach(builder.environment()::remove);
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
        sockets.values().forEach(McpSocketServer::close);
        scratch.delete();
    }
}
