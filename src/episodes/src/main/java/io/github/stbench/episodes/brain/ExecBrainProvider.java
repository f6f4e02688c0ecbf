package io.github.stbench.episodes.brain;

import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.process.ShellCommand;
import io.github.stbench.core.BadInputException;
import java.nio.file.Path;
import java.util.Optional;

/** {@code exec:COMMAND}: any program that calls {@code robo} or writes to the socket. */
public final class ExecBrainProvider implements BrainProvider {
    private static final String PREFIX = "exec:";

    @Override
    public String form() {
        return PREFIX + "COMMAND";
    }

    @Override
    public Optional<BrainUnderTest> resolve(BrainSpec spec, ClassLoader loader) {
        if (!spec.text().startsWith(PREFIX)) {
            return Optional.empty();
        }
        String command = spec.text().substring(PREFIX.length()).strip();
        if (command.isEmpty()) {
            throw new BadInputException("exec: needs a command, such as \"exec:sh brain.sh\"");
        }
        if (ExternalPrograms.WINDOWS) {
            throw new BadInputException("an exec: brain needs a Unix shell; use WSL, or write the brain in Java");
        }
        return Optional.of(new Exec(spec, new ShellCommand(command, Path.of("").toAbsolutePath())));
    }

    private record Exec(BrainSpec spec, ShellCommand command) implements BrainUnderTest {
        @Override
        public String name() {
            return spec.text();
        }

        @Override
        public String code() {
            return command.inputs().foldedInto(command.code());
        }

        @Override
        public int play(BrainContext context) throws InterruptedException {
            ShellCommand moved = command.movedTo(context.workspace().folder());
            // Without the trap the shell would die of TERM at once, and what it runs would get no time to tidy up.
            ShellCommand patient = new ShellCommand("trap 'exit 143' TERM; " + moved.text(), moved.folder());
            return BrainProcess.run(context, patient.argv(), spec.passedVariables());
        }
    }
}
