package io.github.stbench.perf;

import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import java.io.IOException;
import java.util.ArrayList;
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

/** Does {@code stbench import} take ten times as long over ten times the frames, in the same heap? */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
@Fork(1)
public class ImportBenchmark {
    @Param({"1", "10"})
    public int laps;

    private final TempFolder scratch = TempFolder.create();
    private final List<String> arguments = new ArrayList<>(List.of("import", "recording", "--out", "data"));

    @Setup
    public void film() {
        arguments.addAll(new SyntheticTumRecordingWriter(scratch.path().resolve("recording")).list(laps));
    }

    @TearDown(Level.Iteration)
    public void deleteTheDataset() {
        Disk.delete(scratch.path().resolve("data"));
    }

    @TearDown
    public void deleteTheRecording() {
        scratch.delete();
    }

    @Benchmark
    public void importAll() throws IOException, InterruptedException {
        ExternalCommand.stbench(scratch.path(), "1g", arguments);
    }
}
