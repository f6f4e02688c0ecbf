package io.github.stbench.perf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs a program as a user would: in a folder of its own, and without this build's JVM options. */
final class Command {
    private Command() {}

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
