package io.github.stbench.jmh;

/** Latency could not be measured. The message says why, with the agent's stack trace if there is one. */
public final class LatencyFailure extends RuntimeException {
    LatencyFailure(String why) {
        super("latency could not be measured: " + why, null, false, false);
    }
}
