package io.github.stbench.bridges.sandbox;

import io.github.stbench.bridges.process.AgentWorkspace;
import io.github.stbench.bridges.process.CaseWorkingFolder;
import io.github.stbench.bridges.shim.ShimHostedAgentCode;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.GoldFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The paths that an agent finds under {@code /sandbox}, the same in either sandbox.
 *
 * @param mounts the user's folders, by the variable that names each
 */
record SandboxPaths(ShimHostedAgentCode program, Map<String, String> mounts) {
    static final String WORK = "/sandbox/work";
    static final String STATE = "/sandbox/state";
    static final String CURRENT = "/sandbox/cwd";
    static final String USER = "nobody";
    static final String NOBODY = "65534";
    private static final String SHIM = "/sandbox/shim";
    private static final String CODE = "/sandbox/code";
    private static final String MOUNTS = "/sandbox/mounts/";

    /** A folder of this machine, and where it appears inside. */
    record Bind(Path source, String target, boolean writable) {}

    void preflight(GoldFolders goldFolders) {
        program.code().forEach(GoldLeakScanner::filesOf);
        mounts.values().forEach(folder -> GoldLeakScanner.checkMount(Path.of(folder), goldFolders));
    }

    /** Copies the shim and the agent's code, so that the sandbox sees exactly what was scanned. */
    void stage(Path folder) {
        program.writeShim(folder.resolve("shim"));
        List<Path> code = program.code();
        for (int i = 0; i < code.size(); i++) {
            Path root = code.get(i);
            Path copy = folder.resolve("code").resolve(placeOf(i));
            for (Path file : GoldLeakScanner.filesOf(root)) {
                Path target = copy.resolve(root.relativize(file));
                Disk.copy(file, target, any -> true);
                target.toFile().setExecutable(Files.isExecutable(file), false);
            }
        }
    }

    /** Lets a relative path name a file of the agent's code, from its own folder or from the caller's. */
    void fillCurrentFolder(Path staged, AgentWorkspace workspace) throws IOException {
        Path callers = Disk.real(Path.of(""));
        CaseWorkingFolder current = workspace.current();
        for (Path own : program.folders()) {
            Path root = program.code().get(0);
            if (own.equals(root) && root.startsWith(callers) && !root.equals(callers)) {
                current.add(callers.relativize(root), Path.of(CODE));
            }
            Path inCode = root.relativize(own);
            current.add(staged.resolve("code").resolve(inCode), Path.of(CODE).resolve(inCode), entry -> true);
        }
    }

    List<Bind> binds(Path staged, AgentWorkspace workspace) {
        List<Bind> binds = new ArrayList<>(List.of(
                new Bind(workspace.state(), STATE, true),
                new Bind(workspace.current().path(), CURRENT, true),
                new Bind(workspace.work(), WORK, false),
                new Bind(staged.resolve("shim"), SHIM, false),
                new Bind(staged.resolve("code"), CODE, false)));
        mounts.forEach((variable, folder) -> binds.add(new Bind(Path.of(folder), MOUNTS + variable, false)));
        return binds;
    }

    /** The agent's whole environment; nothing is inherited. */
    Map<String, String> environment() {
        Map<String, String> environment = new TreeMap<>(Map.of("HOME", "/tmp", "TMPDIR", "/tmp", "USER", USER));
        mounts.keySet().forEach(variable -> environment.put(variable, MOUNTS + variable));
        return environment;
    }

    List<String> arguments() {
        return program.arguments(
                SHIM,
                IntStream.range(0, program.code().size())
                        .mapToObj(i -> (CODE + "/" + placeOf(i)).replaceFirst("/$", ""))
                        .toList());
    }

    /** A lone folder is the code folder itself; jars and several folders are numbered inside it. */
    private String placeOf(int entry) {
        return program.code().size() == 1 && Files.isDirectory(program.code().get(0)) ? "" : String.valueOf(entry);
    }
}
