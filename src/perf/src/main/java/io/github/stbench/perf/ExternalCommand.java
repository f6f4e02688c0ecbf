package io.github.stbench.perf;

import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.cli.Stbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs a program as a user would: in a folder of its own, and without this build's JVM options. */
final class ExternalCommand {
    private ExternalCommand() {}

    /** Runs the command in a JVM of its own, with a heap such as {@code 512m}. */
    static void stbench(Path folder, String heap, List<String> arguments) throws IOException, InterruptedException {
        Stream<String> java = Stream.of(
                ExternalPrograms.JAVA,
                "-Xmx" + heap,
                "-cp",
                System.getProperty("java.class.path"),
                Stbench.class.getName());
        run(folder, Stream.concat(java, arguments.stream()).toArray(String[]::new));
    }

    static void run(Path folder, String... words) throws IOException, InterruptedException {
        Path log = folder.resolve("command.log");
        ProcessBuilder command = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().keySet().removeAll(List.of("MAVEN_OPTS", "JAVA_TOOL_OPTIONS", "GITHUB_STEP_SUMMARY"));
        if (command.start().waitFor() != 0) {
            throw new IllegalStateException(words[0] + " failed:\n" + Files.readString(log));
        }
    }
}
