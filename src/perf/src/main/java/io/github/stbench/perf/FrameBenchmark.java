package io.github.stbench.perf;

import io.github.stbench.core.Choices;
import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.sight.Observation;
import io.github.stbench.questions.sight.Viewpoint;
import io.github.stbench.simulator.generator.Recipe;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.rendering.Jpeg;
import io.github.stbench.simulator.rendering.Picture;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.robots.Keyframe;
import io.github.stbench.simulator.robots.Shift;
import io.github.stbench.simulator.suites.Standard;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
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
@OperationsPerInvocation(FrameBenchmark.WORLDS * FrameBenchmark.FRAMES_A_WORLD)
@Warmup(iterations = 7, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(value = 2, jvmArgs = "-Xmx1g")
public class FrameBenchmark {
    static final int WORLDS = 3;
    static final int FRAMES_A_WORLD = 12;

    @Param({"vacuum", "helper", "amr", "drone"})
    public String robot = "";

    private record Shot(Renderer renderer, Scene scene, Viewpoint from, Syllabus syllabus) {
        Picture render() {
            return renderer.render(scene, syllabus.standards().robot().camera().view(from.frame()));
        }
    }

    private final List<Shot> shots = new ArrayList<>();
    private final List<Picture> pictures = new ArrayList<>();

    /** Frames spread evenly over a task in each of a few worlds. */
    @Setup
    public void chooseFrames() {
        Recipe.Part part = Choices.pick(
                "robot",
                robot,
                new Standard().recipe().parts(),
                each -> each.job().robot().id());
        Stream.iterate(0, seed -> seed + 1)
                .flatMap(seed -> Shift.plan(part.place(), part.job(), 1, Dice.of("benchmark", seed)).stream())
                .limit(WORLDS)
                .forEach(shift -> {
                    Renderer renderer = new Renderer(shift.site().lighting());
                    List<Keyframe> frames = shift.frames();
                    for (int i = 0; i < FRAMES_A_WORLD; i++) {
                        int k = i * frames.size() / FRAMES_A_WORLD;
                        Viewpoint from = Viewpoint.of(
                                k, 0, frames.get(k), part.job().robot().camera());
                        shots.add(new Shot(renderer, frames.get(k).scene(), from, part.syllabus()));
                    }
                });
        shots.forEach(shot -> pictures.add(shot.render()));
    }

    @Benchmark
    public void finishedFrame(Blackhole sink) {
        for (Shot shot : shots) {
            Picture picture = shot.render();
            sink.consume(
                    Observation.of(picture, shot.from, shot.syllabus.standards().robot(), shot.syllabus.usesMap()));
            sink.consume(Jpeg.encode(picture));
        }
    }

    @Benchmark
    public void jpegAlone(Blackhole sink) {
        pictures.forEach(picture -> sink.consume(Jpeg.encode(picture)));
    }
}
