package io.github.stbench.cli;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.RedactedOutput;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

abstract class Subcommand implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    final CommandSpec spec() {
        return requireNonNull(spec);
    }

    final PrintWriter out() {
        return RedactedOutput.to(spec().commandLine().getOut());
    }

    final PrintWriter err() {
        return RedactedOutput.to(spec().commandLine().getErr());
    }

    final ProgressConsole console() {
        return new ProgressConsole(out(), ProgressConsole.isTerminal());
    }

    static void refuseIf(boolean wrong, String why) {
        if (wrong) {
            throw new BadInputException(why);
        }
    }
}
