package io.github.stbench.bridges;

import io.github.stbench.bridges.process.ProcessLaunchSpec;
import io.github.stbench.bridges.process.ProcessSession;
import io.github.stbench.bridges.process.ProcessStarter;
import io.github.stbench.bridges.process.ShellCommand;
import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.AgentProvider;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.SandboxKind;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** {@code exec:COMMAND}: any program that speaks the JSON lines, started by the system's shell in the current folder. */
public final class ExecAgentProvider implements AgentProvider {
    private static final String PREFIX = "exec:";

    @Override
    public String form() {
        return PREFIX + "COMMAND";
    }

    @Override
    public Optional<AgentUnderTest> resolve(AgentSpec spec, ClassLoader loader) {
        return spec.after(PREFIX).map(command -> {
            if (command.isEmpty()) {
                throw new BadInputException("exec: needs a command, such as \"exec:node agent.js\"");
            }
            return new Command(spec, new ShellCommand(command, Path.of("").toAbsolutePath()));
        });
    }

    private record Command(AgentSpec spec, ShellCommand command) implements AgentUnderTest {
        @Override
        public String name() {
            return spec.text();
        }

        @Override
        public Hosting kind() {
            return Hosting.EXTERNAL;
        }

        @Override
        public String sandbox() {
            return SandboxKind.NONE.word();
        }

        @Override
        public Map<String, String> parameters() {
            return spec.params().asParameters();
        }

        @Override
        public String code() {
            return command.code();
        }

        @Override
        public AgentDependencyCollector inputs() {
            return command.inputs().mounts(spec.mounts());
        }

        @Override
        public Launched launch(GoldFolders goldFolders) {
            ProcessStarter starter = new ProcessStarter(
                    TempFolder.temporaryFolder(),
                    workspace -> ProcessLaunchSpec.local(command.argv(), command.folder(), spec.mounts(), workspace));
            return played -> new ProcessSession(starter.startFor(played), Optional.empty(), spec.params());
        }
    }
}
