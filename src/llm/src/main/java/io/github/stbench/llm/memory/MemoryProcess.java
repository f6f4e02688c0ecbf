package io.github.stbench.llm.memory;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.bridges.process.AgentProcessException;
import io.github.stbench.bridges.process.JsonLinesProcess;
import io.github.stbench.bridges.process.ProcessLaunchSpec;
import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.Text;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.ModelFailureException;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One of a memory's two programs. It has one exchange at a time, and any trouble ends the case. */
final class MemoryProcess {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final String role;
    private final JsonLinesProcess child;

    @FunctionalInterface
    interface Exchange {
        JsonNode with(JsonLinesProcess child) throws AgentProcessException;
    }

    MemoryProcess(String role, List<String> command) throws ModelFailureException {
        this.role = role;
        try {
            child = new JsonLinesProcess("it", new ProcessLaunchSpec(new ProcessBuilder(command), "", "", () -> {}));
        } catch (IOException e) {
            throw new ModelFailureException(
                    ConversationFailureReason.MEMORY, "the memory's " + role + " could not start: " + Text.describe(e));
        }
    }

    synchronized JsonNode exchange(Exchange exchange) throws ModelFailureException, InterruptedException {
        FutureTask<JsonNode> reply = new FutureTask<>(() -> exchange.with(child));
        DaemonThreads.start("stbench-memory", reply);
        try {
            return reply.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw broken(String.valueOf(requireNonNull(e.getCause()).getMessage()));
        } catch (TimeoutException e) {
            throw broken("it was silent for " + PATIENCE.toSeconds() + " s");
        }
    }

    ModelFailureException broken(String how) {
        child.abort();
        String printed = child.printed().strip();
        return new ModelFailureException(
                ConversationFailureReason.MEMORY,
                "the memory's " + role + " broke: " + how + ". "
                        + printed.substring(Math.max(0, printed.length() - 500)));
    }

    void close() {
        child.close();
    }
}
