package io.github.stbench.bridges.shim;

import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.SandboxKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** An agent's code, and how to run it under its language's shim. */
public interface ShimHostedAgentCode {

    /**
     * A language's runtime on this machine.
     *
     * @param roots the folders and files it needs beside the system's own
     * @param environment the variables by which it finds them
     */
    record Installation(Path executable, List<Path> roots, Map<String, String> environment) {}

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

    List<Path> code();

    String codeHash();

    /** As {@code AgentUnderTest.inputs}, without what the launcher adds. */
    AgentDependencyCollector inputs(SandboxKind sandbox);

    /** The folders of its code from which the agent may name files by a relative path. */
    default List<Path> folders() {
        return List.of();
    }

    /** What to change in the caller's environment when there is no sandbox. */
    default Map<String, String> localEnvironment() {
        return Map.of();
    }

    void writeShim(Path folder);

    /** The runtime's arguments, given where the shim's folder and each entry of {@link #code} are as it sees them. */
    List<String> arguments(String shimFolder, List<String> code);
}
