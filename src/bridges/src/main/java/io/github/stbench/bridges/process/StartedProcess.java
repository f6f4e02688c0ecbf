package io.github.stbench.bridges.process;

import io.github.stbench.core.dataset.ShiftFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** An agent's process in its workspace, which has yet to be sent anything. */
public record StartedProcess(AgentWorkspace workspace, ProcessLaunchSpec launch, JsonLinesProcess child) {
    /**
     * Starts one in a new workspace.
     *
     * @param shift whose robot and camera the workspace shows from the start; empty if that is not yet known
     */
    static StartedProcess in(Path scratch, CaseLaunchSpecFactory launcher, Optional<ShiftFiles> shift)
            throws IOException {
        AgentWorkspace workspace = AgentWorkspace.create(scratch);
        try {
            if (shift.isPresent()) {
                workspace.introduce(shift.get());
            }
            ProcessLaunchSpec launch = launcher.launchIn(workspace);
            return new StartedProcess(workspace, launch, new JsonLinesProcess("the agent", launch));
        } catch (IOException | RuntimeException e) {
            workspace.delete();
            throw e;
        }
    }

    void discard() {
        child.close();
        workspace.delete();
    }
}
