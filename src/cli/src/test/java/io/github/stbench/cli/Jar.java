package io.github.stbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.spi.ToolProvider;

/** The self-contained jar, copied out of the checkout and run in a folder that holds the dataset as {@code data}. */
final class Jar {
    final Path folder;
    final Map<String, String> environment = new HashMap<>();
    private int runs;

    /** A run that may still be going. */
    record Running(Process process, Path out, Path err) {
        Fixtures.Exited exit() throws IOException, InterruptedException {
            boolean ended = process.waitFor(3, TimeUnit.MINUTES);
            process.destroyForcibly();
            assertThat(ended).as("ended").isTrue();
            return new Fixtures.Exited(process.exitValue(), Files.readString(out), Files.readString(err));
        }
    }

    Jar(Path folder) {
        this.folder = folder;
        Disk.copy(Path.of("target/stbench.jar"), folder.resolve("stbench.jar"), file -> true);
        Disk.copy(Fixtures.DATASET, folder.resolve("data"), file -> true);
        Disk.write(folder.resolve("tmp/.keep"), "");
    }

    Fixtures.Exited run(String words) throws IOException, InterruptedException {
        return start(words).exit();
    }

    Running start(String words) throws IOException {
        return startUnder(List.of(), words);
    }

    /** As the last arguments of another program, and always in the heap that the documented limits are promised for. */
    Running startUnder(List<String> parent, String words) throws IOException {
        List<String> command = new ArrayList<>(parent);
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + folder.resolve("tmp"),
                "-jar",
                "stbench.jar"));
        command.addAll(List.of(words.split(" ")));
        Path out = folder.resolve(++runs + ".out");
        Path err = folder.resolve(runs + ".err");
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        process.environment()
                .keySet()
                .removeIf(name -> name.toUpperCase(Locale.ROOT).matches("HF_.*|.*_PROXY"));
        // No test may come upon a real login.
        process.environment().put("HF_HOME", folder.resolve("hf").toString());
        process.environment().putAll(environment);
        return new Running(process.start(), out, err);
    }

    void copyAgent(String name, String to) {
        Disk.copy(Fixtures.AGENTS.resolve(name), folder.resolve(to), file -> true);
    }

    /** Compiles a class of the default package into {@code classes}. */
    void compile(String name, String source) {
        Path file = folder.resolve(name + ".java");
        Disk.write(file, "import io.github.stbench.*;\n" + source);
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-cp",
                                folder.resolve("stbench.jar").toString(),
                                "-proc:none",
                                "-d",
                                folder.resolve("classes").toString(),
                                file.toString()))
                .isZero();
    }

    static void await(String what, Callable<Boolean> condition) throws Exception {
        for (int tries = 0; !condition.call(); tries++) {
            assertThat(tries).as("waiting until " + what).isLessThan(3000);
            Thread.sleep(20);
        }
    }
}
