package io.github.stbench.bridges.guest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.github.stbench.bridges.process.Programs;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.system.CodeHash;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class in a Python file. Its code is the whole folder, so that sibling modules import. */
public final class PythonGuest implements Guest {
    public static final String IMAGE = "python:3.12-slim";
    private static final String SHIM = "system_shim.py";
    private static final String MARK = "stbench=";
    private static final String WHERE =
            "import sys; assert sys.version_info >= (3, 9), 'stbench needs Python 3.9 or later'; import json;"
                    + " print('" + MARK + "' + json.dumps([sys.executable, sys.prefix, sys.base_prefix]))";

    private final Path file;
    private final String className;
    private final Optional<String> interpreter;
    private @Nullable Installation installation;

    public PythonGuest(Path file, String className, Optional<String> interpreter) {
        this.file = file;
        this.className = className;
        this.interpreter = interpreter;
    }

    /** Asks the interpreter itself, since what the path offers may be a version manager's stand-in. */
    public static Installation locate(Optional<String> interpreter) {
        String python = interpreter
                .or(() -> Stream.of("python3", "python")
                        .flatMap(name -> Programs.find(name).stream())
                        .map(Path::toString)
                        .findFirst())
                .orElseThrow(() -> new BadInputException(
                        "there is no python3 on the PATH; install it, or name one with --python or stbench.python"));
        Programs.Exit asked = Programs.run(List.of(python, "-I", "-c", WHERE));
        String answer = asked.output()
                .lines()
                .filter(line -> line.startsWith(MARK))
                .findFirst()
                .orElseThrow(() ->
                        new BadInputException(python + " does not work as a Python interpreter: " + asked.complaint()));
        List<Path> paths =
                JsonFiles.parse(answer.substring(MARK.length()).getBytes(UTF_8), Path.of("python")).list().stream()
                        .map(path -> Path.of(path.text()))
                        .toList();
        return new Installation(paths.get(0), paths.subList(1, paths.size()));
    }

    @Override
    public synchronized Installation installation() {
        if (installation == null) {
            installation = locate(interpreter);
        }
        return installation;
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
        return List.of(requireNonNull(file.getParent()));
    }

    @Override
    public String codeHash() {
        return CodeHash.of(code(), source -> source.toString().endsWith(".py"));
    }

    @Override
    public void writeShim(Path folder) {
        try (InputStream shim = requireNonNull(PythonGuest.class.getResourceAsStream(SHIM))) {
            Disk.write(folder.resolve(SHIM), shim.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<String> arguments(String shimFolder, List<String> code) {
        return List.of("-I", "-B", shimFolder + "/" + SHIM, code.get(0) + "/" + file.getFileName(), className);
    }
}
