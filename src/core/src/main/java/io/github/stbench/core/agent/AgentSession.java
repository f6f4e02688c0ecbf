package io.github.stbench.core.agent;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Usage;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.drawing.AgentDrawing;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.stream.MessageToAgent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Consumer;

/** One instance of an agent, serving one case from one thread. Whatever a method throws ends the case. */
public interface AgentSession {

    /** Hands a staged message to the agent. Only this counts as the agent's time. */
    @FunctionalInterface
    interface Delivery {
        void run() throws Exception;
    }

    void start(MessageToAgent.Start start) throws Exception;

    void task(MessageToAgent.NewTask task) throws Exception;

    /**
     * Does the runner's share of showing a frame.
     *
     * @throws BadInputException if the frame's file is at fault
     */
    Delivery stage(MessageToAgent.Observe observe);

    /** Passes on one reply for each question, as soon as it is known. */
    void ask(MessageToAgent.Ask ask, Consumer<AgentReply> replies) throws Exception;

    /** What the agent believes, once it has answered this question. */
    default AgentDrawing draw(CaseQuestion question) throws Exception {
        return AgentDrawing.BLANK;
    }

    JsonNode finish() throws Exception;

    /** Usage as {@link #finish} reports it. */
    static ObjectNode report(Usage usage) {
        ObjectNode report = Json.object();
        ObjectNode models = report.putObject("models");
        new TreeMap<>(usage.models())
                .forEach((model, tokens) -> models.putObject(model)
                        .put("tokens_in", tokens.in())
                        .put("tokens_cached_in", tokens.cachedIn())
                        .put("tokens_cache_write_in", tokens.cacheWriteIn())
                        .put("tokens_out", tokens.out()));
        return report;
    }

    void close() throws Exception;

    /** How much longer than any other call finishing may take. */
    default Duration finishingTime() {
        return Duration.ZERO;
    }

    /** How much longer than any other call closing may take. */
    default Duration closingTime() {
        return Duration.ZERO;
    }

    /** What to record when a call is given up for {@code cause}, where the agent knows better why it took so long. */
    default Throwable blame(Throwable cause) {
        return cause;
    }

    /** Stops whatever can be stopped, at once. It comes from another thread, when a call is given up for {@code cause}. */
    default void abort(Throwable cause) {}

    /**
     * What a call took in the run that this session replays; empty for a live agent.
     *
     * @throws BadInputException if that run was not in real time at this slowdown
     */
    default OptionalDouble storedSeconds(String call, double slowdown) {
        return OptionalDouble.empty();
    }

    /** Names the case's output folder, before the first message. */
    default void keepFilesIn(Path folder) {}

    default long stateBytes() {
        return 0;
    }

    /** The end of what the agent printed, if that was captured. */
    default String printed() {
        return "";
    }

    /** Complete once the session is closed or aborted. */
    default Optional<ModelJournal> journal() {
        return Optional.empty();
    }

    /** Stages a message of any kind, naming where its replies or usage report should go. */
    default Delivery stage(MessageToAgent message, Consumer<AgentReply> replies, Consumer<JsonNode> usage) {
        if (message instanceof MessageToAgent.Start start) {
            return () -> start(start);
        }
        if (message instanceof MessageToAgent.NewTask task) {
            return () -> task(task);
        }
        if (message instanceof MessageToAgent.Ask ask) {
            return () -> ask(ask, replies);
        }
        return message instanceof MessageToAgent.Observe observe ? stage(observe) : () -> usage.accept(finish());
    }
}
