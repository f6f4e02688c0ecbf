package io.github.stbench.perf;

import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.Case;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** How much longer is a user's {@code mvn test} with the benchmark than with one empty test? */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 12, time = 1)
@Fork(1)
public class UserBuildTimeBenchmark {
    private final TempFolder empty = TempFolder.create();
    private final TempFolder graded = TempFolder.create();
    private final Case first = SmokeCases.ofSmoke().streams().get(0).source();
    private final String questionName =
            first.info().id() + "_" + first.questions().get(0).qid();

    /** A question is run again after the whole has been. */
    @Setup
    public void buildOnce() throws IOException, InterruptedException {
        copyProject(empty, "EmptyTest.java");
        copyProject(graded, "IdleAgentTest.java");
        mvnTest(graded);
    }

    @TearDown
    public void deleteTheProjects() {
        empty.delete();
        graded.delete();
    }

    @Benchmark
    public void wholeSuite(PairedTimer timer) throws Exception {
        timer.work(1, () -> mvnTest(graded));
        timer.yardstick(1, () -> mvnTest(empty));
    }

    @Benchmark
    public void oneQuestion(PairedTimer timer) throws Exception {
        timer.work(1, () -> mvnTest(graded, "-Dtest=IdleAgentTest#" + questionName));
        timer.yardstick(1, () -> mvnTest(empty));
    }

    private static void copyProject(TempFolder to, String onlyTest) {
        Disk.copy(
                Path.of("projects/consumer"),
                to.path(),
                file -> !file.toString().endsWith("Test.java") || file.endsWith(onlyTest));
    }

    private static void mvnTest(TempFolder project, String... options) throws IOException, InterruptedException {
        Stream<String> maven = Stream.of(
                ExternalPrograms.find("mvn").orElseThrow().toString(),
                "--batch-mode",
                "-Dmaven.repo.local=" + Path.of("target/repository").toAbsolutePath(),
                "test");
        ExternalCommand.run(
                project.path(), Stream.concat(maven, Stream.of(options)).toArray(String[]::new));
    }
}
