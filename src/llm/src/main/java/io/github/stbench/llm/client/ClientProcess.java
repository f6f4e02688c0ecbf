package io.github.stbench.llm.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.process.ProcessTree;
import io.github.stbench.bridges.process.StreamTail;
import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;

/** A running client, which prints one JSON event a line. */
final class ClientProcess {
    private static final int QUOTED_CHARS = 500;
    private static final Duration EXITING = Duration.ofSeconds(10);

    private final ProcessTree tree;
    private final JournalRecorder recorder;
    private final PrintStream stdin;
    private final BufferedReader stdout;
    private final StreamTail stderr;

    ClientProcess(ProcessBuilder builder, JournalRecorder recorder) throws IOException {
        this.tree = new ProcessTree(builder);
        this.recorder = recorder;
        Process process = tree.root();
        // It swallows the failure to write to a client that has died, which reading notices and explains.
        stdin = new PrintStream(process.getOutputStream(), true, UTF_8);
        stdout = process.inputReader(UTF_8);
        stderr = StreamTail.of(process.getErrorStream());
        // A stray child would otherwise hold the pipe open, and the exit would look like a hang.
        DaemonThreads.start("stbench-sweep", () -> {
            ExternalPrograms.endsWithin(process, Duration.ofDays(365));
            kill();
        });
    }

    void send(String text) {
        stdin.print(text);
        stdin.flush();
    }

    void endInput() {
        stdin.close();
    }

    /** Waits for the next event; empty once the client has gone. */
    Optional<JsonNode> nextEvent() {
        try {
            for (String line = stdout.readLine(); line != null; line = stdout.readLine()) {
                try {
                    return Optional.of(Json.MAPPER.readTree(line));
                } catch (JsonProcessingException notJson) {
                    recorder.warn(line);
                }
            }
        } catch (IOException killed) {
            // Then it has gone.
        }
        return Optional.empty();
    }

    /** Waits for a client whose output has ended, and leaves nothing of it. */
    int exitCode() {
        ExternalPrograms.endsWithin(tree.root(), EXITING);
        kill();
        return tree.root().isAlive() ? -1 : tree.root().exitValue();
    }

    /** Only for a client that has gone. */
    String stderrTail() {
        String printed = stderr.toEnd().strip();
        return printed.substring(Math.max(0, printed.length() - QUOTED_CHARS));
    }

    /** Why a client exited without an error event: the signal if there was one, else its last output. */
    ModelFailureException unexplainedExit() {
        int code = exitCode();
        return new ModelFailureException(
                code > 128 ? ConversationFailureReason.ERROR : ConversationFailureReason.in(stderrTail()),
                "the client exited with code " + code + ". " + stderrTail());
    }

    void kill() {
        tree.kill();
    }
}
