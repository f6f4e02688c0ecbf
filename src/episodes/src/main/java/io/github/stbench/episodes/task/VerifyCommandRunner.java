package io.github.stbench.episodes.task;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.ShellCommand;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.json.Json;
import java.time.Duration;
import java.util.Optional;

/** Runs a task's verify command, with the evidence on its standard input. */
final class VerifyCommandRunner {
    private static final Duration LIMIT = Duration.ofSeconds(60);

    /** From here up, a shell reports that a command could not start or was killed, which says nothing of the brain. */
    private static final int NOT_RUN = 126;

    private VerifyCommandRunner() {}

    /** @throws BadInputException if the command gives no verdict */
    static Optional<String> fault(ShellCommand command, FinalEvidence evidence) {
        CapturedCommand ran = CapturedCommand.run(
                new ProcessBuilder(command.argv())
                        .directory(command.folder().toFile())
                        .redirectErrorStream(true),
                Json.document(evidence),
                LIMIT);
        if (ran.code() < 0 || ran.code() >= NOT_RUN) {
            throw new BadInputException(
                    "the verify command could not run (exit code " + ran.code() + "): " + ran.complaint());
        }
        return ran.succeeded()
                ? Optional.empty()
                : Optional.of(
                        ran.output().isEmpty() ? "the verify command exited with code " + ran.code() : ran.complaint());
    }
}
