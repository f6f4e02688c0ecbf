package io.github.stbench.perf;

import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** How much longer is a user's {@code mvn test} with the benchmark than with one empty test? */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 7)
@Fork(1)
public class UserBuildTimeBenchmark {
    @Param({"EmptyTest", "IdleAgentTest"})
    public String test = "";

    private final TempFolder project = TempFolder.create();

    @Setup
    public void copyTheProject() {
        SmokeCases.ofSmoke();
        Disk.copy(
                Path.of("projects/consumer"),
                project.path(),
                file -> !file.toString().endsWith("Test.java") || file.endsWith(test + ".java"));
    }

    @TearDown
    public void deleteTheProject() {
        project.delete();
    }

    @Benchmark
    public void mvnTest() throws IOException, InterruptedException {
        ExternalCommand.run(
                project.path(),
                ExternalPrograms.find("mvn").orElseThrow().toString(),
                "--batch-mode",
                "-Dmaven.repo.local=" + Path.of("target/repository").toAbsolutePath(),
                "test");
    }
}
