package io.github.stbench.bridges.sandbox;

import io.github.stbench.bridges.guest.Guest;
import io.github.stbench.bridges.process.CurrentFolder;
import io.github.stbench.bridges.process.Launch;
import io.github.stbench.bridges.process.Launcher;
import io.github.stbench.core.Disk;
import io.github.stbench.core.system.AgentInputs;
import io.github.stbench.core.system.Surroundings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** No sandbox: the agent runs from its own folder, with the caller's files, environment and network. */
public record Unenclosed(Guest guest, Map<String, String> mounts) implements Enclosure {

    @Override
    public void preflight(Surroundings surroundings) {
        guest.installation();
    }

    @Override
    public Launcher stage(Path folder, Surroundings surroundings) {
        guest.writeShim(folder);
        List<String> command =
                new ArrayList<>(List.of(guest.installation().executable().toString()));
        command.addAll(guest.arguments(
                folder.toString(), guest.code().stream().map(Path::toString).toList()));
        Map<String, String> variables = new HashMap<>(guest.localEnvironment());
        variables.putAll(mounts);
        Path callers = Disk.real(Path.of(""));
        List<Path> golds = surroundings.folders().stream().map(Disk::real).toList();
        Predicate<Path> shown = entry -> !golds.contains(entry);
        return workspace -> {
            CurrentFolder current = workspace.current();
            current.mirror(callers, shown);
            for (Path own : guest.folders()) {
                current.add(own, own, shown);
            }
            return Launch.local(command, current.hasLinks() ? current.path() : callers, variables, workspace);
        };
    }

    @Override
    public void addTo(AgentInputs inputs) {
        inputs.environment().filesNamedInCode(Path.of(""));
    }
}
