package io.github.stbench.bridges.sandbox;

import io.github.stbench.bridges.guest.Guest;
import io.github.stbench.bridges.process.Launch;
import io.github.stbench.bridges.process.Workspace;
import io.github.stbench.core.system.Surroundings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** No sandbox: the agent runs from its own folder, with the caller's environment and network. */
public record Unenclosed(Guest guest, Map<String, String> mounts) implements Enclosure {

    @Override
    public void preflight(Surroundings surroundings) {
        guest.installation();
    }

    @Override
    public Function<Workspace, Launch> stage(Path folder, Surroundings surroundings) {
        guest.writeShim(folder);
        List<String> command =
                new ArrayList<>(List.of(guest.installation().executable().toString()));
        command.addAll(guest.arguments(
                folder.toString(), guest.code().stream().map(Path::toString).toList()));
        return workspace -> Launch.local(command, workspace.empty(), mounts, workspace);
    }
}
