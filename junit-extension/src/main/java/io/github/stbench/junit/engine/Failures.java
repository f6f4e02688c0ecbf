package io.github.stbench.junit.engine;

import io.github.stbench.core.Text;
import io.github.stbench.junit.tree.ClassNode;
import org.opentest4j.AssertionFailedError;

/** Throwables for failed tests. The engine's own stack would be noise, so they point at the user's class instead. */
final class Failures {
    private Failures() {}

    /** The agent broke. Its own stack trace is the cause's. */
    static final class AgentFailure extends RuntimeException {
        private AgentFailure(String message, Throwable cause) {
            super(message, cause);
        }
    }

    static Throwable agentBroke(ClassNode at, String where, Throwable cause) {
        return pointAt(at, new AgentFailure(where + ": " + Text.describe(cause), cause));
    }

    static Throwable missed(ClassNode at, String message) {
        return pointAt(at, new AssertionFailedError(message));
    }

    private static Throwable pointAt(ClassNode node, Throwable thrown) {
        Class<?> type = node.declaration().testClass();
        thrown.setStackTrace(new StackTraceElement[] {
            new StackTraceElement(
                    type.getName(), "<benchmark>", type.getNestHost().getSimpleName() + ".java", 1)
        });
        return thrown;
    }
}
