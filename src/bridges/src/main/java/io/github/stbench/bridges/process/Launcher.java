package io.github.stbench.bridges.process;

import java.io.IOException;

/** Works out how to start one case's process. */
@FunctionalInterface
public interface Launcher {
    Launch launchIn(Workspace workspace) throws IOException;
}
