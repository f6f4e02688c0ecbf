package io.github.stbench.core.system;

/** An agent's method returned something it may not. With nothing thrown to show, the stack trace points at that method. */
public final class ContractViolation extends RuntimeException {
    ContractViolation(Class<?> culprit, String method, String complaint) {
        super(culprit.getName() + "." + method + " " + complaint);
        String file = culprit.getNestHost().getSimpleName() + ".java";
        setStackTrace(new StackTraceElement[] {new StackTraceElement(culprit.getName(), method, file, -1)});
    }
}
