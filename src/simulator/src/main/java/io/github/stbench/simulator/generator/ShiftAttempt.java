package io.github.stbench.simulator.generator;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.format.TimelineFile;
import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.asking.QuestionGenerator;
import io.github.stbench.questions.asking.ScheduledQuestion;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.mapping.ObstacleInterner;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.MountedCamera;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.SegmentedImage;
import io.github.stbench.simulator.dataset.CaseTaskRange;
import io.github.stbench.simulator.dataset.SimulatedShiftWriter;
import io.github.stbench.simulator.places.LightingPreset;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.rendering.JpegEncoder;
import io.github.stbench.simulator.rendering.RenderedPicture;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One attempt at a shift. A world in which the job cannot be done, or in which a case would ask nothing, is replaced by
 * the next attempt; the order is fixed, so every machine ends on the same one.
 */
record ShiftAttempt(ShiftSpec spec, int number, SimulatedShift shift) {
    private static final int LIMIT = 50;

    static ShiftAttempt first(ShiftSpec spec) {
        return from(spec, 0);
    }

    ShiftAttempt next() {
        return from(spec, number + 1);
    }

    Map<String, Integer> framesByCase() {
        return spec.windows().stream()
                .collect(Collectors.toMap(
                        CaseTaskRange::id,
                        window -> shift.firstFrameOf(window.last() + 1) - shift.firstFrameOf(window.first())));
    }

    /** Renders the depth image of any frame. */
    IntFunction<DepthMap> depths() {
        return rendering(Renderer::depth);
    }

    IntFunction<SegmentedImage> segments() {
        return rendering(Renderer::segments);
    }

    private interface Pass<T> {
        T of(Renderer renderer, SceneSnapshot scene, CameraView view);
    }

    private <T> IntFunction<T> rendering(Pass<T> pass) {
        MountedCamera camera = spec.part().job().robot().camera();
        Renderer renderer = new Renderer(shift.site().lighting());
        List<SimulatedFrame> frames = shift.frames();
        return k -> pass.of(renderer, frames.get(k).scene(), camera.view(frames.get(k)));
    }

    /** Renders the shift and generates its questions, and writes it if every case asks something. */
    boolean produce(SimulatedShiftWriter folder, long seed, Runnable afterEachFrame) {
        List<FrameObservation> observations = render(folder, afterEachFrame);
        List<List<ScheduledQuestion>> questions = spec.windows().parallelStream()
                .map(window -> questionsOf(window, observations))
                .toList();
        if (questions.stream().anyMatch(List::isEmpty)) {
            return false;
        }
        var title = new SimulatedShiftWriter.Title(
                spec.part().place().layout(), seed, spec.part().job(), number);
        folder.writeDetections(shift, spec.part().job().robot().camera(), observations);
        TimelineFile timeline = folder.writeShift(title, shift);
        for (int i = 0; i < questions.size(); i++) {
            folder.writeCase(spec.windows().get(i), shift.calendar(), timeline, questions.get(i));
        }
        return true;
    }

    private List<FrameObservation> render(SimulatedShiftWriter folder, Runnable afterEachFrame) {
        RobotWithCamera robot = spec.part().job().robot();
        Map<LightingPreset, Renderer> renderers = new ConcurrentHashMap<>();
        List<SimulatedFrame> frames = shift.frames();
        ObstacleInterner obstacles = new ObstacleInterner();
        boolean surveyed = spec.part().schedule().usesMap();
        return IntStream.range(0, frames.size())
                .parallel()
                .mapToObj(k -> {
                    SimulatedFrame frame = frames.get(k);
                    Renderer renderer = renderers.computeIfAbsent(
                            shift.timeOfDayAt(k),
                            hour -> new Renderer(shift.site().lighting().at(hour)));
                    RenderedPicture picture =
                            renderer.render(frame.scene(), robot.camera().view(frame));
                    folder.writer().writePicture(k, JpegEncoder.encode(picture));
                    afterEachFrame.run();
                    return FrameObservation.of(
                                    picture,
                                    FrameViewpoint.of(k, shift.taskAt(k), frame, robot.camera()),
                                    robot,
                                    surveyed)
                            .sharing(obstacles);
                })
                .toList();
    }

    private List<ScheduledQuestion> questionsOf(CaseTaskRange window, List<FrameObservation> observations) {
        return QuestionGenerator.examine(
                spec.part().schedule(),
                spec.part().place().lookAlikes(),
                window.id(),
                shift.tasks().subList(window.first(), window.last() + 1).stream()
                        .map(CompletedTask::facts)
                        .toList(),
                new ObservedFrames(observations.subList(
                        shift.firstFrameOf(window.first()), shift.firstFrameOf(window.last() + 1))));
    }

    static ShiftAttempt from(ShiftSpec spec, int first) {
        SuiteRecipe.JobShifts part = spec.part();
        for (int number = first; number < LIMIT; number++) {
            Optional<SimulatedShift> shift = SimulatedShift.plan(
                    part.place(), part.job(), spec.tasks(), part.rules(), SeededRandom.of(spec.id(), "take", number));
            if (shift.isPresent()) {
                return new ShiftAttempt(spec, number, shift.get());
            }
        }
        RobotBody body = part.job().robot().body();
        throw new BadInputException("the " + part.job().robot().spec().name() + " found no way to do the job "
                + part.job().id() + " in any of " + LIMIT + " worlds. It needs a circle of "
                + Text.fixed(2 * body.turningRadius(), 2) + " m to turn in, is " + Text.fixed(body.height(), 2)
                + " m tall and climbs " + Text.fixed(body.climb(), 3)
                + " m, which may not suit the doors and aisles; give it a smaller body, or a job in a roomier place");
    }
}
