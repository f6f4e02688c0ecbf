package io.github.stbench.bridges.sandbox;

import io.github.stbench.bridges.process.Launch;
import io.github.stbench.bridges.process.Workspace;
import io.github.stbench.core.system.Surroundings;
import java.nio.file.Path;
import java.util.function.Function;

/** Starts a guest's processes, with more or less around them. */
public interface Enclosure {

    /**
     * Checks that the guest can run this way on this machine.
     *
     * @throws BadInputException if it cannot
     */
    void preflight(Surroundings surroundings);

    /** Puts what all cases share into a folder, and returns how to start each. */
    Function<Workspace, Launch> stage(Path folder, Surroundings surroundings);
}
