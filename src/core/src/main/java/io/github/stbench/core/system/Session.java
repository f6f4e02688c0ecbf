package io.github.stbench.core.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Usage;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.stream.Message;
import java.time.Duration;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** One instance of a system, serving one case from one thread. Whatever a method throws ends the case. */
public interface Session {

    /** Hands a staged message to the system. Only this counts as the system's time. */
    @FunctionalInterface
    interface Delivery {
        void run() throws Exception;
    }

    void start(Message.Start start) throws Exception;

    void task(Message.NewTask task) throws Exception;

    /**
     * Does the harness's share of showing a frame.
     *
     * @throws BadInputException if the frame's file is at fault
     */
    Delivery stage(Message.Observe observe);

    /** Passes on one reply for each question, as soon as it is known. */
    void ask(Message.Ask ask, Consumer<Reply> replies) throws Exception;

    /** The system's report of its usage. */
    JsonNode finish() throws Exception;

    /** Usage as {@link #finish} reports it. */
    static JsonNode report(Usage usage) {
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

    /** What to record when a call is given up for {@code cause}, where the system knows better why it took so long. */
    default Throwable blame(Throwable cause) {
        return cause;
    }

    /** Stops whatever can be stopped, at once. It comes from another thread, when a call is given up for {@code cause}. */
    default void abort(Throwable cause) {}

    /** The size of what the system keeps on disk. */
    default long stateBytes() {
        return 0;
    }

    /** The end of what the system printed, if that was captured. */
    default String printed() {
        return "";
    }

    /** Whole once the session is closed or aborted. */
    default Optional<Journal> journal() {
        return Optional.empty();
    }

    /** Stages a message of any kind, naming where its replies or usage report should go. */
    default Delivery stage(Message message, Consumer<Reply> replies, Consumer<JsonNode> usage) {
        if (message instanceof Message.Start start) {
            return () -> start(start);
        }
        if (message instanceof Message.NewTask task) {
            return () -> task(task);
        }
        if (message instanceof Message.Ask ask) {
            return () -> ask(ask, replies);
        }
        return message instanceof Message.Observe observe ? stage(observe) : () -> usage.accept(finish());
    }
}
