package io.github.stbench.core.system;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.stream.Message;
import java.time.Duration;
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

    void close() throws Exception;

    /** How much longer than any other call closing may take. */
    default Duration closingTime() {
        return Duration.ZERO;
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
