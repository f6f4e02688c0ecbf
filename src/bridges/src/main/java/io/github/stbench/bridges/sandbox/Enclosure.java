package io.github.stbench.bridges.sandbox;

import io.github.stbench.bridges.process.Launcher;
import io.github.stbench.bridges.process.Scratch;
import io.github.stbench.core.system.AgentInputs;
import io.github.stbench.core.system.Surroundings;
import java.nio.file.Path;

/** Starts a guest's processes, with more or less around them. */
public interface Enclosure {

    /**
     * Checks that the guest can run this way on this machine.
     *
     * @throws BadInputException if it cannot
     */
    void preflight(Surroundings surroundings);

    /** Puts what all cases share into a folder, and returns how to start each. */
    Launcher stage(Path folder, Surroundings surroundings);

    /** Where to make the folders that the guest's processes must reach. */
    default Path scratchParent() {
        return Scratch.temporaryFolder();
    }

    /** Adds what the enclosure gives the guest. */
    default void addTo(AgentInputs inputs) {}
}
