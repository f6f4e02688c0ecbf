package io.github.stbench.bridges.process;

import java.io.IOException;

/** Works out how to start one case's process. */
@FunctionalInterface
public interface CaseLauncher {
    ProcessLaunchSpec launchIn(AgentWorkspace workspace) throws IOException;
}
