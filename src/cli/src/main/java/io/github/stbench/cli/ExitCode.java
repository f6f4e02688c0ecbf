package io.github.stbench.cli;

final class ExitCode {
    static final int DONE = 0;
    static final int PARTIAL = 1;
    static final int REFUSED = 2;
    static final int GATE_MISSED = 3;

    private ExitCode() {}
}
