package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.maven.shared.invoker.DefaultInvocationRequest;
import org.apache.maven.shared.invoker.DefaultInvoker;
import org.apache.maven.shared.invoker.InvocationRequest;
import org.apache.maven.shared.invoker.InvocationResult;
import org.apache.maven.shared.invoker.MavenInvocationException;

/** A copy of one of the projects, with the conformance dataset in {@code data}, built by real Maven from our jars. */
record Project(Path folder) {
    static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    static final Path DATASET = ROOT.resolve("src/core/src/test/resources/conformance/official-layout");
    static final int QUESTIONS = 32;

    private static final int BUILD_SECONDS = 600;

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

    Fields results(String testClass) {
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
                .setMavenOpts("-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
                .addShellEnvironment("STBENCH_CACHE", folder.resolve("cache").toString())
                .addShellEnvironment("DISPLAY", "none") // as on a server that has a stale one
                .setOutputHandler(line -> append(log, line))
                .setErrorHandler(line -> append(log, line));
        request.setTimeoutInSeconds(BUILD_SECONDS);
        InvocationResult result = new DefaultInvoker().execute(request);
        assertThat(result.getExecutionException()).as("%s", log).isNull();
        return new Build(folder, result.getExitCode(), log.toString());
    }

    private static synchronized void append(StringBuilder log, String line) {
        log.append(line).append('\n');
    }
}
