package io.github.stbench.junit.engine;

import io.github.stbench.core.Text;
import io.github.stbench.core.agent.TextOnlyFault;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.opentest4j.AssertionFailedError;

/** Throwables for failed tests, without the engine's own stack, which would only be noise. */
final class TestFailures {
    private TestFailures() {}

    /** The agent broke. Its own stack trace is the cause's. */
    static final class AgentFailure extends RuntimeException {
        private AgentFailure(String message, Throwable cause) {
            super(message, cause, true, false);
        }
    }

    static RuntimeException agentBroke(String where, Throwable cause) {
        return agentBroke(where, cause, "");
    }

    static RuntimeException agentBroke(String where, Throwable cause, String advice) {
        return new AgentFailure(where + ": " + Text.describe(cause) + advice, printable(cause));
    }

    /** Build tools print a cause as it is, so one whose text a terminal would obey is passed on as plain text. */
    private static Throwable printable(Throwable cause) {
        StringWriter raw = new StringWriter();
        cause.printStackTrace(new PrintWriter(raw));
        String plain = Text.stackTrace(cause);
        return plain.equals(raw.toString().replace("\r\n", "\n")) ? cause : new TextOnlyFault(plain);
    }

    static Throwable missed(String message) {
        AssertionFailedError missed = new AssertionFailedError(message);
        missed.setStackTrace(new StackTraceElement[0]);
        return missed;
    }
}
