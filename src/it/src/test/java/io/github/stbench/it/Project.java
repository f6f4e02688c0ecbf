package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.maven.shared.invoker.DefaultInvocationRequest;
import org.apache.maven.shared.invoker.DefaultInvoker;
import org.apache.maven.shared.invoker.InvocationRequest;
import org.apache.maven.shared.invoker.InvocationResult;
import org.apache.maven.shared.invoker.MavenInvocationException;

/** A copy of one of the projects, with the conformance dataset in {@code data}, built by real Maven or Gradle from our jars. */
record Project(Path folder) {
    static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    static final Path DATASET = ROOT.resolve("src/core/src/test/resources/conformance/official-layout");
    static final int QUESTIONS = 32;
    static final String KEY = "made-up-key-5f1c09";

    private static final int BUILD_SECONDS = 600;
    private static final String QUICK_JVM = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

    static Project copy(String project, Path folder) throws IOException {
        copyTree(Path.of("projects", project), folder);
        copyTree(DATASET, folder.resolve("data"));
        return new Project(folder);
    }

    static void copyTree(Path from, Path to) throws IOException {
        try (Stream<Path> tree = Files.walk(from)) {
            for (Path source : tree.filter(Files::isRegularFile).toList()) {
                Path target = to.resolve(from.relativize(source).toString());
                Files.createDirectories(target.getParent());
                Files.copy(source, target);
            }
        }
    }

    void edit(String file, UnaryOperator<String> change) throws IOException {
        Files.writeString(folder.resolve(file), change.apply(Files.readString(folder.resolve(file))));
    }

    LocatedJson results(String testClass) {
        return JsonFiles.document(folder.resolve("target/stbench/com.example." + testClass + "/results.json"));
    }

    Build mvn(String... arguments) throws MavenInvocationException {
        Disk.delete(folder.resolve(Build.REPORTS));
        StringBuilder log = new StringBuilder();
        InvocationRequest request = new DefaultInvocationRequest()
                .setBaseDirectory(folder.toFile())
                .addArgs(List.of(arguments))
                .setBatchMode(true)
                .setNoTransferProgress(true)
                .setGlobalSettingsFile(new File("target/test-classes/settings.xml").getAbsoluteFile())
                .setLocalRepositoryDirectory(new File("target/repository").getAbsoluteFile())
                .setJavaHome(new File(System.getProperty("java.home")))
                // Builds run side by side, and must not resume each other's downloads.
                .setMavenOpts("-Daether.connector.resumeDownloads=false")
                .addShellEnvironment("JAVA_TOOL_OPTIONS", QUICK_JVM)
                .addShellEnvironment("STBENCH_CACHE", folder.resolve("cache").toString())
                .addShellEnvironment("CI", "true") // whatever this build is; Gradle's run as on a desk
                .addShellEnvironment("MODEL_API_KEY", KEY)
                .addShellEnvironment("DISPLAY", "none") // as on a server that has a stale one
                .setOutputHandler(line -> append(log, line))
                .setErrorHandler(line -> append(log, line));
        request.setTimeoutInSeconds(BUILD_SECONDS);
        InvocationResult result = new DefaultInvoker().execute(request);
        assertThat(result.getExecutionException()).as("%s", log).isNull();
        return new Build(folder.resolve(Build.REPORTS), result.getExitCode(), log.toString());
    }

    /** Offline, and without leaving a daemon. The consumers' repository stands in for the user's local one. */
    Build gradle(String... arguments) throws IOException, InterruptedException {
        Path reports = folder.resolve("build/test-results/test");
        Path log = folder.resolve("gradle.log");
        ProcessBuilder gradle = new ProcessBuilder(
                ExternalPrograms.find("gradle").orElseThrow().toString(),
                "--no-daemon",
                "--offline",
                "--console=plain",
                "--init-script="
                        + Path.of("src/test/resources/outer-build.gradle").toAbsolutePath(),
                "-Douter.repository=" + System.getProperty("localRepository"),
                "-Dmaven.repo.local=" + Path.of("target/repository").toAbsolutePath());
        gradle.command().addAll(List.of(arguments));
        gradle.environment()
                .putAll(Map.of(
                        "JAVA_HOME",
                        System.getProperty("java.home"),
                        "JAVA_TOOL_OPTIONS",
                        QUICK_JVM,
                        "GRADLE_USER_HOME",
                        Path.of("target/gradle-home").toAbsolutePath().toString(),
                        "MODEL_API_KEY",
                        KEY));
        gradle.environment().remove("CI");
        Process process = gradle.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(BUILD_SECONDS, TimeUnit.SECONDS))
                    .as("%s", Files.readString(log))
                    .isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        return new Build(reports, process.exitValue(), Files.readString(log));
    }

    /** Every build has a made-up key in its environment. */
    void assertThatNoOutputHoldsTheKey(String... outputs) throws IOException {
        for (String output : outputs) {
            try (Stream<Path> tree = Files.walk(folder.resolve(output))) {
                assertThat(tree.filter(Files::isRegularFile))
                        .isNotEmpty()
                        .allSatisfy(file -> assertThat(file)
                                .content(StandardCharsets.ISO_8859_1)
                                .doesNotContain(KEY));
            }
        }
    }

    private static synchronized void append(StringBuilder log, String line) {
        log.append(line).append('\n');
    }
}
