package io.github.stbench.perf;

import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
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

/**
 * What does the whole command cost a question, beside Inspect AI with the same questions and pictures? Both agents are idle.
 *
 * <p>It needs {@code inspect-ai} in the Python that {@code STBENCH_TEST_PYTHON} names, or in {@code python3}.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(1)
public class InspectAiBenchmark {
    private static final String SAMPLES = "samples.json";

    private final TempFolder scratch = TempFolder.create();
    private final List<Sample> samples = SmokeCases.ofSmoke().streams().stream()
            .flatMap(stream -> samplesOf(stream.source()).stream())
            .toList();

    record Sample(String text, List<String> pictures) {}

    @Setup
    public void writeTheSamples() {
        Disk.write(scratch.path().resolve(SAMPLES), Json.line(samples));
    }

    @TearDown
    public void deleteTheRuns() {
        scratch.delete();
    }

    @Benchmark
    public void evalSmoke(PairedTimer timer) throws Exception {
        String python = System.getenv().getOrDefault("STBENCH_TEST_PYTHON", "python3");
        String script = Path.of("projects/inspect/idle.py").toAbsolutePath().toString();
        timer.work(
                samples.size(),
                () -> ExternalCommand.stbench(
                        scratch.path(), "512m", List.of("eval", "all_unknown", "--fresh", "--out", "run")));
        timer.yardstick(samples.size(), () -> ExternalCommand.run(scratch.path(), python, script, SAMPLES));
    }

    /** A case's frames are shared out among its questions, so that each is sent once. */
    private static List<Sample> samplesOf(Case source) {
        int questions = source.questions().size();
        int frames = source.window().steps();
        return IntStream.range(0, questions)
                .mapToObj(i -> new Sample(
                        source.questions().get(i).text(),
                        IntStream.range(i * frames / questions, (i + 1) * frames / questions)
                                .mapToObj(step -> source.files()
                                        .picture(source.window().k0() + step)
                                        .toString())
                                .toList()))
                .toList();
    }
}
