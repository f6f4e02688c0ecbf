package io.github.stbench.perf;

import io.github.stbench.core.OptionValueParser;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.simulator.generator.SuiteRecipe;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.rendering.JpegEncoder;
import io.github.stbench.simulator.rendering.RenderedPicture;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
import io.github.stbench.simulator.suites.StandardSuite;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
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
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** What does a finished frame cost (render, visibility and JPEG), beside its JPEG encoding alone? */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(value = 2, jvmArgs = "-Xmx1g")
public class RenderingBenchmark {
    private static final int WORLDS = 3;
    private static final int FRAMES_A_WORLD = 12;

    @Param({"vacuum", "helper", "amr", "drone"})
    public String robot = "";

    private record PosedScene(Renderer renderer, SceneSnapshot scene, FrameViewpoint from, QuestionSchedule schedule) {
        RenderedPicture render() {
            return renderer.render(scene, schedule.tolerances().robot().camera().view(from.frame()));
        }

        void finish(Blackhole sink) {
            RenderedPicture picture = render();
            sink.consume(
                    FrameObservation.of(picture, from, schedule.tolerances().robot(), schedule.usesMap()));
            sink.consume(JpegEncoder.encode(picture));
        }
    }

    private final List<PosedScene> scenes = new ArrayList<>();
    private final List<RenderedPicture> pictures = new ArrayList<>();

    /** Frames spread evenly over a task in each of a few worlds. */
    @Setup
    public void chooseFrames() {
        SuiteRecipe.JobShifts part = OptionValueParser.pick(
                "robot",
                robot,
                new StandardSuite().recipe().parts(),
                each -> each.job().robot().id());
        Stream.iterate(0, seed -> seed + 1)
                .flatMap(seed ->
                        SimulatedShift.plan(part.place(), part.job(), 1, SeededRandom.of("benchmark", seed)).stream())
                .limit(WORLDS)
                .forEach(shift -> {
                    Renderer renderer = new Renderer(shift.site().lighting());
                    List<SimulatedFrame> frames = shift.frames();
                    for (int i = 0; i < FRAMES_A_WORLD; i++) {
                        int k = i * frames.size() / FRAMES_A_WORLD;
                        FrameViewpoint from = FrameViewpoint.of(
                                k, 0, frames.get(k), part.job().robot().camera());
                        scenes.add(new PosedScene(renderer, frames.get(k).scene(), from, part.schedule()));
                    }
                });
        scenes.forEach(posed -> pictures.add(posed.render()));
    }

    @Benchmark
    public void finishedFrame(PairedTimer timer, Blackhole sink) throws Exception {
        for (int i = 0; i < scenes.size(); i++) {
            PosedScene posed = scenes.get(i);
            RenderedPicture rendered = pictures.get(i);
            timer.work(1, () -> posed.finish(sink));
            timer.yardstick(1, () -> sink.consume(JpegEncoder.encode(rendered)));
        }
    }
}
