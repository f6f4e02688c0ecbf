package io.github.stbench.core.run;

import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.realtime.RealTimeLog;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.stream.MessageToAgent;
import java.util.List;
import java.util.Optional;

/** Decides which of a case's messages reach the agent, and is told what each took. */
interface CallPacer {
    /** The robot waits: every message is sent, and time costs nothing. */
    CallPacer WAITING = new CallPacer() {};

    default boolean drops(MessageToAgent message) {
        return false;
    }

    /** Whether the agent may be called outside the timed calls, where it could work for free. */
    default boolean allowsDrawing() {
        return true;
    }

    default void callBegins() {}

    default void callEnded(MessageToAgent message, AgentSession session, long nanos) {}

    default GradedQuestion charge(GradedQuestion graded) {
        return graded;
    }

    default Optional<RealTimeLog> log(List<GradedQuestion> graded) {
        return Optional.empty();
    }
}
