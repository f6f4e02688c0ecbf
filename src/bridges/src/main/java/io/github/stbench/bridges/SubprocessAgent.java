package io.github.stbench.bridges;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.bridges.process.ProcessSession;
import io.github.stbench.bridges.process.ProcessStarter;
import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.bridges.sandbox.BubblewrapLauncher;
import io.github.stbench.bridges.sandbox.DockerLauncher;
import io.github.stbench.bridges.sandbox.SandboxLauncher;
import io.github.stbench.bridges.sandbox.UnsandboxedLauncher;
import io.github.stbench.bridges.shim.ShimHostedAgentCode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.core.dataset.Case;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** An agent that a shim of ours hosts in a process of its own, inside a sandbox or not. */
final class SubprocessAgent implements AgentUnderTest {
    private static final String SAVED_FILES = "agent-files";

    private final AgentSpec spec;
    private final ShimHostedAgentCode program;
    private final SandboxKind sandbox;
    private final SandboxLauncher launcher;

    SubprocessAgent(AgentSpec spec, ShimHostedAgentCode program, SandboxKind sandbox) {
        this.spec = spec;
        this.program = program;
        this.sandbox = sandbox;
        this.launcher = switch (sandbox) {
            case NONE -> new UnsandboxedLauncher(program, spec.mounts());
            case DOCKER ->
                new DockerLauncher(program, spec.mounts(), requireNonNullElse(spec.image(), program.image()));
            case BUBBLEWRAP -> new BubblewrapLauncher(program, spec.mounts());
        };
    }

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
        return sandbox.word();
    }

    @Override
    public Map<String, String> parameters() {
        return spec.params().asParameters();
    }

    @Override
    public String code() {
        return program.codeHash();
    }

    @Override
    public AgentDependencyCollector inputs() {
        AgentDependencyCollector inputs = program.inputs(sandbox).mounts(spec.mounts());
        launcher.addTo(inputs);
        return inputs;
    }

    @Override
    public void preflight(GoldFolders goldFolders) {
        for (Path code : program.code()) {
            if (Disk.overlap(code, goldFolders.dataset())) {
                throw new BadInputException("the agent's folder " + code + " overlaps the dataset "
                        + goldFolders.dataset() + "; give the agent a folder of its own");
            }
        }
        spec.mounts().forEach((variable, folder) -> {
            if (!Files.isDirectory(Path.of(folder))) {
                throw new BadInputException(folder + ": there is no such folder to mount as " + variable);
            }
        });
        launcher.preflight(goldFolders);
    }

    @Override
    public Launched launch(GoldFolders goldFolders) {
        Path parent = launcher.scratchParent();
        TempFolder staging = TempFolder.createIn(parent);
        try {
            ProcessStarter starter = new ProcessStarter(parent, launcher.stage(staging.path(), goldFolders));
            return new Launched() {
                @Override
                public AgentSession open(Case played) throws IOException, InterruptedException {
                    Path saved = goldFolders
                            .out()
                            .resolve(SAVED_FILES)
                            .resolve(played.info().id());
                    return new ProcessSession(starter.startFor(played), Optional.of(saved), spec.params());
                }

                @Override
                public void allowHeadStart() {
                    // A sandbox dies with the thread that started it, or holds memory while it waits.
                    if (sandbox == SandboxKind.NONE) {
                        starter.allowHeadStart();
                    }
                }

                @Override
                public void close() throws InterruptedException {
                    starter.close();
                    staging.delete();
                }
            };
        } catch (RuntimeException e) {
            staging.delete();
            throw e;
        }
    }
}
