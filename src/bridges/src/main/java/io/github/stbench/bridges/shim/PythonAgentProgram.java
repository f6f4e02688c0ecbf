package io.github.stbench.bridges.shim;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.CodeHash;
import io.github.stbench.core.agent.SandboxKind;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class in a Python file. Its code is the whole folder or package, so that its other modules import. */
public final class PythonAgentProgram implements ShimHostedAgentCode {
    public static final String IMAGE = "python:3.12-slim";
    private static final String SHIM = "system_shim.py";

    private final AgentPythonModule module;
    private final String className;
    private final Optional<String> named;
    private @Nullable PythonInstallationInfo interpreter;

    public PythonAgentProgram(Path file, String className, Optional<String> interpreter) {
        this.module = AgentPythonModule.of(file);
        this.className = className;
        this.named = interpreter;
    }

    /** The named interpreter, or else the first on the path. */
    public static Installation locate(Optional<String> interpreter) {
        return PythonInstallationInfo.find(interpreter).installation();
    }

    @Override
    public Installation installation() {
        return interpreter().installation();
    }

    @Override
    public String image() {
        return IMAGE;
    }

    @Override
    public String program() {
        return "python";
    }

    @Override
    public List<Path> code() {
        return List.of(module.root());
    }

    @Override
    public String codeHash() {
        return CodeHash.of(code(), source -> source.toString().endsWith(".py"));
    }

    @Override
    public List<Path> folders() {
        return Stream.of(requireNonNull(module.file().getParent()), module.root())
                .distinct()
                .toList();
    }

    @Override
    public AgentDependencyCollector inputs(SandboxKind sandbox) {
        boolean importsFromAbove = sandbox == SandboxKind.NONE && module.isInPackage();
        AgentDependencyCollector inputs =
                AgentDependencyCollector.ofCode(code()).beside(module.root());
        if (importsFromAbove) {
            inputs.sourcesIn(
                    "the code beside its package", requireNonNull(module.root().getParent()));
        }
        if (sandbox != SandboxKind.DOCKER) {
            inputs.packages(interpreter().packages())
                    .background("python", interpreter().version());
        }
        if (sandbox == SandboxKind.NONE) {
            interpreter()
                    .sourceFolders()
                    .forEach(folder -> inputs.sourcesIn("the imported folder " + folder.getFileName(), folder));
        }
        return inputs;
    }

    /** The agent's current folder is not ours, so a relative entry would point elsewhere. */
    @Override
    public Map<String, String> localEnvironment() {
        String path = System.getenv().getOrDefault("PYTHONPATH", "");
        return path.isEmpty()
                ? Map.of()
                : Map.of(
                        "PYTHONPATH",
                        Arrays.stream(path.split(File.pathSeparator, -1))
                                .map(entry -> new File(entry).getAbsolutePath())
                                .collect(joining(File.pathSeparator)));
    }

    @Override
    public void writeShim(Path folder) {
        try (InputStream shim = requireNonNull(PythonAgentProgram.class.getResourceAsStream(SHIM))) {
            Disk.write(folder.resolve(SHIM), shim.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Unbuffered, so that what native code prints is in the log even if the agent is killed. */
    @Override
    public List<String> arguments(String shimFolder, List<String> code) {
        String file = module.root().relativize(module.file()).toString().replace(File.separatorChar, '/');
        return List.of("-u", "-B", shimFolder + "/" + SHIM, code.get(0) + "/" + file, module.name(), className);
    }

    private synchronized PythonInstallationInfo interpreter() {
        if (interpreter == null) {
            interpreter = PythonInstallationInfo.find(named);
        }
        return interpreter;
    }
}
