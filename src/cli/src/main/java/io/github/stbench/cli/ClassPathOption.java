package io.github.stbench.cli;

import io.github.stbench.core.Disk;
import io.github.stbench.core.UserPath;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

final class ClassPathOption {
    @Option(
            names = "--classpath",
            paramLabel = "PATH",
            description = "The jars and folders of your Java classes, as for java -cp.")
    private String classPath = "";

    /** Absolute, and with wildcards expanded. */
    List<String> entries() {
        return Arrays.stream(classPath.split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(UserPath::expand)
                .flatMap(entry -> entry.endsWith("*")
                        ? Disk.list(Path.of(entry.substring(0, entry.length() - 1))).stream()
                                .filter(file -> file.toString().endsWith(".jar"))
                        : Stream.of(Path.of(entry)))
                .map(entry -> entry.toAbsolutePath().toString())
                .toList();
    }
}
