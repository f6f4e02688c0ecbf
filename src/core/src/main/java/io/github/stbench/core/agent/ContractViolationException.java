package io.github.stbench.core.agent;

/** An agent's method returned something it may not. With nothing thrown to show, the stack trace points at that method. */
public final class ContractViolationException extends RuntimeException {
    ContractViolationException(Class<?> culprit, String method, String complaint) {
        super(culprit.getName() + "." + method + " " + complaint);
        String file = culprit.getNestHost().getSimpleName() + ".java";
        setStackTrace(new StackTraceElement[] {new StackTraceElement(culprit.getName(), method, file, -1)});
    }
}
