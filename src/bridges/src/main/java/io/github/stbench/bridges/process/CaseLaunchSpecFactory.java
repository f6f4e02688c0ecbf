package io.github.stbench.bridges.process;

import java.io.IOException;

@FunctionalInterface
public interface CaseLaunchSpecFactory {
    ProcessLaunchSpec launchIn(AgentWorkspace workspace) throws IOException;
}
