package io.github.stbench.perf;

import io.github.stbench.core.Disk;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.simulator.generator.GeneratedSuite;
import io.github.stbench.simulator.suites.SmokeSuite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

/** How much faster do two workers generate {@code smoke} than one? */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 2)
@Fork(value = 1, jvmArgs = "-Xmx1g")
public class GenerationBenchmark {
    @Param({"1", "2"})
    public int workers;

    private Path cache = Path.of("");

    @Setup(Level.Iteration)
    public void emptyCache() throws IOException {
        cache = Files.createTempDirectory("stbench-perf");
    }

    @TearDown(Level.Iteration)
    public void deleteCache() {
        Disk.delete(cache);
    }

    @Benchmark
    public Path generateSmoke() {
        Suite suite = new GeneratedSuite(new SmokeSuite().recipe(), SuiteResolver.DEFAULT_SEED, cache, workers);
        return suite.prepare(suite.cases(), ProgressListener.SILENT);
    }
}
