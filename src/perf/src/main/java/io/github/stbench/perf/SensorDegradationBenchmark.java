package io.github.stbench.perf;

import io.github.stbench.core.ImageCodec;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.core.stream.StreamedFrame;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What do imperfect sensors add to a frame, beside decoding and encoding it? */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 8, time = 1)
@Fork(value = 1, jvmArgs = "-Xmx1g")
public class SensorDegradationBenchmark {
    private final SmokeCases smoke = SmokeCases.ofSmoke();
    private final ShuffledCycle<StreamedFrame> clean = new ShuffledCycle<>(smoke.frames());
    private final ShuffledCycle<StreamedFrame> spoilt = new ShuffledCycle<>(smoke.streams().stream()
            .flatMap(stream -> Conditions.CAMERA.wrap(stream, 0).frames().stream())
            .toList());

    /** An agent gets the frames in order, so the exposure of the one before is known. Here they are shuffled. */
    @Setup
    public void meter() {
        smoke.frames().forEach(unused -> spoilt.next().jpeg());
    }

    @Benchmark
    public byte[] decodeAndEncode() {
        return ImageCodec.jpeg(ImageCodec.decode(clean.next().jpeg()));
    }

    @Benchmark
    public byte[] underCamera() {
        return spoilt.next().jpeg();
    }
}
