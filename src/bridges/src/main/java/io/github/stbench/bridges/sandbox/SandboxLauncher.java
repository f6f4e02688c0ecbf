package io.github.stbench.bridges.sandbox;

import io.github.stbench.bridges.process.CaseLaunchSpecFactory;
import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.GoldFolders;
import java.nio.file.Path;

/** Starts an agent's process, inside a sandbox or not. */
public interface SandboxLauncher {

    /**
     * Checks that the agent can run this way on this machine.
     *
     * @throws BadInputException if it cannot
     */
    void preflight(GoldFolders goldFolders);

    /** Puts what all cases share into a folder, and returns how to start each. */
    CaseLaunchSpecFactory stage(Path folder, GoldFolders goldFolders);

    /** Where to make the folders that the agent's processes must reach. */
    default Path scratchParent() {
        return TempFolder.temporaryFolder();
    }

    default void addTo(AgentDependencyCollector inputs) {}
}
