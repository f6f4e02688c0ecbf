package io.github.stbench.bridges.process;

/** An agent replied, but not with what was asked. Statuses show this name, as the Python tool's do. */
final class RuntimeError extends Exception {
    RuntimeError(String what) {
        super(what, null, true, false);
    }
}
