package io.github.stbench.perf;

import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteOverrides;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.simulator.suites.WeekSuite;
import java.nio.file.Path;
import java.util.Optional;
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
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Does a shift of {@code week} with ten times the frames take ten times as long to generate, in the same heap? */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 1)
@Fork(value = 1, jvmArgs = "-Xmx1g")
public class ShiftGenerationScalingBenchmark {
    static final int FEW = 3;
    static final int MANY = 30;

    @Param({"" + FEW, "" + MANY})
    public int tasks;

    private final TempFolder cache = TempFolder.create();

    @TearDown(Level.Iteration)
    public void emptyCache() {
        Disk.list(cache.path()).forEach(Disk::delete);
    }

    @TearDown
    public void deleteCache() {
        cache.delete();
    }

    @Benchmark
    public Path generate() {
        Suite suite = week(tasks, cache.path());
        return suite.prepare(suite.cases().subList(0, 1), ProgressListener.SILENT);
    }

    /** Tasks differ in length, so ten times the tasks are only about ten times the frames. */
    static int frames(int tasks) {
        Suite suite = week(tasks, CacheFolder.locate());
        return suite.frames(suite.cases().subList(0, 1)).values().iterator().next();
    }

    /** The helper keeps a map, which makes its shifts the dearest. */
    private static Suite week(int tasks, Path cache) {
        return new WeekSuite()
                .suite(
                        SuiteResolver.DEFAULT_SEED,
                        new SuiteOverrides(Optional.of(BuiltInRobots.HELPER), Optional.of(tasks), Optional.empty()),
                        cache);
    }
}
