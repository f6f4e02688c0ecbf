package io.github.stbench.bridges;

import io.github.stbench.bridges.process.Launch;
import io.github.stbench.bridges.process.ProcessSession;
import io.github.stbench.bridges.process.ShellCommand;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.system.AgentInputs;
import io.github.stbench.core.system.Sandbox;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemProvider;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import java.nio.file.Path;
import java.util.Optional;

/** {@code exec:COMMAND}: any program that speaks the JSON lines, started by the system's shell in the current folder. */
public final class ExecProvider implements SystemProvider {
    private static final String PREFIX = "exec:";

    @Override
    public String form() {
        return PREFIX + "COMMAND";
    }

    @Override
    public Optional<SystemUnderTest> resolve(SystemSpec spec, ClassLoader loader) {
        return spec.after(PREFIX).map(command -> {
            if (command.isEmpty()) {
                throw new BadInputException("exec: needs a command, such as \"exec:node agent.js\"");
            }
            return new Command(spec, new ShellCommand(command, Path.of("").toAbsolutePath()));
        });
    }

    private record Command(SystemSpec spec, ShellCommand command) implements SystemUnderTest {
        @Override
        public String name() {
            return spec.text();
        }

        @Override
        public Kind kind() {
            return Kind.EXTERNAL;
        }

        @Override
        public String sandbox() {
            return Sandbox.NONE.word();
        }

        @Override
        public String code() {
            return command.code();
        }

        @Override
        public AgentInputs inputs() {
            return command.inputs().mounts(spec.mounts());
        }

        @Override
        public Launched launch(Surroundings surroundings) {
            return played -> ProcessSession.open(
                    played, workspace -> Launch.local(command.argv(), command.folder(), spec.mounts(), workspace));
        }
    }
}
