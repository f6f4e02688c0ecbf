package io.github.stbench.bridges.guest;

import io.github.stbench.core.stream.Sensor;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** An agent's code, and how to run it under its language's shim. */
public interface Guest {

    /**
     * A language's runtime on this machine.
     *
     * @param roots the folders and files it needs beside the system's own
     */
    record Installation(Path executable, List<Path> roots) {}

    /**
     * Finds the runtime.
     *
     * @throws BadInputException if there is none that works
     */
    Installation installation();

    /** The container image to use unless the user names one. */
    String image();

    /** The runtime's name on the path of that image. */
    String program();

    /** The folders and jars that hold the agent. */
    List<Path> code();

    String codeHash();

    /** As {@code SystemUnderTest.takes}. */
    default boolean takes(Set<Sensor> sensors) {
        return true;
    }

    void writeShim(Path folder);

    /** The runtime's arguments, given where the shim's folder and each entry of {@link #code} are as it sees them. */
    List<String> arguments(String shimFolder, List<String> code);
}
