package io.github.stbench.bridges.sandbox;

import io.github.stbench.bridges.process.CaseLaunchSpecFactory;
import io.github.stbench.bridges.process.CaseWorkingFolder;
import io.github.stbench.bridges.process.ProcessLaunchSpec;
import io.github.stbench.bridges.shim.ShimHostedAgentCode;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.GoldFolders;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** No sandbox: the agent runs from its own folder, with the caller's files, environment and network. */
public record UnsandboxedLauncher(ShimHostedAgentCode program, Map<String, String> mounts) implements SandboxLauncher {

    @Override
    public void preflight(GoldFolders goldFolders) {
        program.installation();
    }

    @Override
    public CaseLaunchSpecFactory stage(Path folder, GoldFolders goldFolders) {
        program.writeShim(folder);
        List<String> command =
                new ArrayList<>(List.of(program.installation().executable().toString()));
        command.addAll(program.arguments(
                folder.toString(), program.code().stream().map(Path::toString).toList()));
        Map<String, String> variables = new HashMap<>(program.localEnvironment());
        variables.putAll(mounts);
        Path callers = Disk.real(Path.of(""));
        List<Path> golds = goldFolders.folders().stream().map(Disk::real).toList();
        Predicate<Path> shown = entry -> !golds.contains(entry);
        return workspace -> {
            CaseWorkingFolder current = workspace.current();
            current.mirror(callers, shown);
            for (Path own : program.folders()) {
                current.add(own, own, shown);
            }
            return ProcessLaunchSpec.local(
                    command, current.hasLinks() ? current.path() : callers, variables, workspace);
        };
    }

    @Override
    public void addTo(AgentDependencyCollector inputs) {
        inputs.environment().filesNamedInCode(Path.of(""));
    }
}
