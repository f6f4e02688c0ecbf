package io.github.stbench.llm.scripted;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.Disk;
import io.github.stbench.core.suite.CacheFolder;
import java.io.File;
import java.io.IOException;
import java.net.NetworkInterface;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Runs a main class where a real client can do no harm: an empty environment but for a dummy key, a scratch home, no network
 * but loopback, and no sight of the user's home or processes.
 */
public final class Island {
    /** A folder with {@code node_modules}, so that a client on the PATH, and its login, are never used. */
    private static final String CLIENTS = System.getenv("STBENCH_TEST_CLIENTS");

    private Island() {}

    public static void run(Path scratch, Duration limit, Class<?> main, Object... arguments) throws Exception {
        assumeTrue(
                System.getenv("CI") != null
                        || (CLIENTS != null && ExternalPrograms.find("bwrap").isPresent()),
                "needs bubblewrap, and the clients of .ci/clients in STBENCH_TEST_CLIENTS");
        assertThat(CLIENTS).as("STBENCH_TEST_CLIENTS").isNotNull();
        Path node = Disk.real(ExternalPrograms.find("node").orElseThrow());
        String classPath = System.getProperty("java.class.path");
        String javaHome = System.getProperty("java.home");
        List<String> command = new ArrayList<>(
                List.of(ExternalPrograms.find("bwrap").orElseThrow().toString(), "--ro-bind", "/", "/"));
        command.addAll(
                List.of("--unshare-net", "--unshare-pid", "--die-with-parent", "--dev", "/dev", "--proc", "/proc"));
        command.addAll(List.of("--tmpfs", System.getProperty("user.home"), "--tmpfs", "/tmp"));
        Stream.concat(
                        Stream.of(classPath.split(File.pathSeparator, -1)),
                        Stream.of(CLIENTS, javaHome, node, Plays.DATASET, CacheFolder.locate())
                                .map(String::valueOf))
                .filter(path -> !path.isEmpty())
                .forEach(path -> command.addAll(List.of("--ro-bind-try", path, path)));
        command.addAll(List.of("--bind", scratch.toString(), scratch.toString(), "--chdir", scratch.toString()));
        command.addAll(
                List.of(javaHome + "/bin/java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-cp", classPath));
        command.addAll(List.of("-Dconformance.dir=" + System.getProperty("conformance.dir"), main.getName()));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);

        Path log = scratch.resolve("island.log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().clear();
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        Files.createDirectories(scratch.resolve("home")).toString(),
                        "PATH",
                        CLIENTS + "/node_modules/.bin:" + node.getParent() + ":/usr/bin:/bin",
                        "LC_ALL",
                        "C.UTF-8",
                        "ANTHROPIC_API_KEY",
                        Rehearsal.DUMMY_KEY,
                        "OPENAI_API_KEY",
                        Rehearsal.DUMMY_KEY));
        Process process = builder.start();
        boolean ended = process.waitFor(limit.toSeconds(), TimeUnit.SECONDS);
        process.destroyForcibly();
        assertThat(ended && process.exitValue() == 0).as(Files.readString(log)).isTrue();
    }

    /** For the main class to call first. */
    public static void requireIsolation() throws IOException {
        assertThat(NetworkInterface.networkInterfaces().map(NetworkInterface::getName))
                .containsExactly("lo");
    }
}
