package io.github.stbench.perf;

import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.LogLineProgress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Does {@code stbench eval} take ten times as long over ten times the cases, in the same small heap? */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(1)
public class ScaleBenchmark {
    @Param({"1", "10"})
    public int copies;

    /** The name of a suite, or a dataset's folder. */
    @Param("standard")
    public String data = "";

    private final TempFolder scratch = TempFolder.create();

    @Setup
    public void multiply() throws IOException {
        Suite suite = Files.isDirectory(Path.of(data))
                ? SuiteResolver.inFolder(Path.of(data))
                : SuiteResolver.named(data, SuiteResolver.DEFAULT_SEED, CacheFolder.locate());
        Path root = suite.prepare(suite.cases(), new LogLineProgress(System.out::println));
        for (int copy = 0; copy < copies; copy++) {
            new LinkedDatasetCopy(root, scratch.path().resolve("data"), copy).write(suite.cases());
        }
    }

    @TearDown(Level.Iteration)
    public void deleteTheRun() {
        Disk.delete(scratch.path().resolve("runs"));
    }

    @TearDown
    public void deleteTheData() {
        scratch.delete();
    }

    @Benchmark
    public void eval() throws IOException, InterruptedException {
        ExternalCommand.stbench(scratch.path(), "512m", List.of("eval", IdleAgent.class.getName(), "--data", "data"));
    }
}
