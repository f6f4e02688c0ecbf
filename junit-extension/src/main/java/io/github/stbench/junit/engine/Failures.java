package io.github.stbench.junit.engine;

import io.github.stbench.core.Text;
import org.opentest4j.AssertionFailedError;

/** Throwables for failed tests, without the engine's own stack, which would only be noise. */
final class Failures {
    private Failures() {}

    /** The agent broke. Its own stack trace is the cause's. */
    static final class AgentFailure extends RuntimeException {
        private AgentFailure(String message, Throwable cause) {
            super(message, cause, true, false);
        }
    }

    static Throwable agentBroke(String where, Throwable cause) {
        return new AgentFailure(where + ": " + Text.describe(cause), cause);
    }

    static Throwable missed(String message) {
        AssertionFailedError missed = new AssertionFailedError(message);
        missed.setStackTrace(new StackTraceElement[0]);
        return missed;
    }
}
