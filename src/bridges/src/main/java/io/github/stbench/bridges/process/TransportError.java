package io.github.stbench.bridges.process;

/** The pipe to an agent broke: it exited, or sent a line that is no reply. Statuses show this name, as the Python tool's do. */
final class TransportError extends Exception {
    TransportError(String what) {
        super(what, null, true, false);
    }
}
