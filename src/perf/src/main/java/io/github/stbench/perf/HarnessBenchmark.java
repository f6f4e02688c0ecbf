package io.github.stbench.perf;

import static java.util.Objects.requireNonNull;

import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.run.AgentTimeouts;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.CasePlayer;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.stream.CaseStream;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.stream.StreamedFrame;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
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
import org.openjdk.jmh.infra.Blackhole;

/** What do the runner and the Python bridge add to a frame, beside decoding it? */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgs = "-Xmx1g")
public class HarnessBenchmark {
    private static final String IDLE_PYTHON = """
            class Idle:
                def __init__(self, state_dir, workdir): pass
                def observe(self, steps): pass
                def answer(self, question): return {"type": "unknown"}
            """;

    private final SmokeCases smoke = SmokeCases.ofSmoke();
    private final JpegDecodingYardstick decoder = new JpegDecodingYardstick(smoke);
    private final List<Case> cases =
            smoke.streams().stream().map(CaseStream::source).toList();
    private final int frames = smoke.frames().size();
    private final TempFolder scratch = TempFolder.create();
    private final GoldFolders goldFolders =
            new GoldFolders(smoke.root(), smoke.root(), scratch.path().resolve("run"));

    /** A Python agent that has been started and waits for frames. */
    @State(Scope.Benchmark)
    public static class StartedPython {
        private AgentUnderTest.@Nullable Launched launched;
        private @Nullable AgentSession session;
        private ShuffledCycle<StreamedFrame> frames = new ShuffledCycle<>(List.of());

        @Setup
        public void start(HarnessBenchmark benchmark) throws Exception {
            CaseStream first = benchmark.smoke.streams().get(0);
            frames = new ShuffledCycle<>(benchmark.smoke.frames());
            launched = benchmark.idlePython().launch(benchmark.goldFolders);
            session = launched.open(first.source());
            session.start((MessageToAgent.Start) first.messages().get(0));
        }

        @TearDown
        public void stop() throws Exception {
            requireNonNull(session).close();
            requireNonNull(launched).close();
        }
    }

    @TearDown
    public void deleteTheRun() {
        scratch.delete();
    }

    @Benchmark
    public BufferedImage decodeAlone() throws IOException {
        return decoder.decodeNext();
    }

    /** Lays out each case's stream, reads and checks every picture, and makes, watches and times every call. */
    @Benchmark
    @Warmup(iterations = 5, time = 1)
    public void javaFrames(FrameCounter count, Blackhole sink) throws Exception {
        AgentUnderTest.Launched idle = new InProcessAgent(IdleAgent.class).launch(goldFolders);
        for (Case source : cases) {
            CaseStream stream = StreamWrappers.NONE.streamOf(source);
            sink.consume(new CasePlayer(stream, idle, AgentTimeouts.PROTOCOL, RunListener.DEAF).play());
        }
        idle.close();
        count.frames += frames;
    }

    @Benchmark
    @Warmup(iterations = 12, time = 1)
    public RunResults javaRun(FrameCounter count) throws InterruptedException {
        count.frames += frames;
        return run(new InProcessAgent(IdleAgent.class));
    }

    @Benchmark
    public void pythonFrame(StartedPython python) throws Exception {
        requireNonNull(python.session)
                .stage(new MessageToAgent.Observe(python.frames.next()))
                .run();
    }

    @Benchmark
    @Warmup(iterations = 6, time = 1)
    @Measurement(iterations = 10, time = 1)
    public void pythonRun(PairedTimer timer, Blackhole sink) throws Exception {
        timer.work(frames, () -> sink.consume(run(idlePython())));
        for (int i = 0; i < frames / 4; i++) {
            timer.yardstick(1, () -> sink.consume(decoder.decodeNext()));
        }
    }

    /** All that a run does, from opening the dataset to writing {@code results.json}. */
    private RunResults run(AgentUnderTest agent) throws InterruptedException {
        RunPlan plan = new RunPlan(
                agent,
                goldFolders,
                Dataset.open(smoke.root()),
                smoke.cases(),
                CaseOptions.DEFAULT,
                SchedulingOptions.inTurn(false));
        try (RunFolder folder = RunFolder.open(goldFolders.out());
                Run run = Run.start(plan, folder, RunListener.DEAF)) {
            RunResults results = run.finish().results();
            if (results.partial()) {
                throw new IllegalStateException("the run did not finish: " + results.cases());
            }
            return results;
        }
    }

    private AgentUnderTest idlePython() {
        Path file = scratch.path().resolve("agent/idle.py");
        Disk.write(file, IDLE_PYTHON);
        return AgentResolver.resolve(
                AgentSpec.local(file + ":Idle", List.of()), getClass().getClassLoader());
    }
}
