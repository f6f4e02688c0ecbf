package io.github.stbench.simulator.generator;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.format.TimelineFile;
import io.github.stbench.core.robot.Body;
import io.github.stbench.questions.asking.Asked;
import io.github.stbench.questions.asking.Examiner;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.robot.Camera;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Observation;
import io.github.stbench.questions.sight.Viewpoint;
import io.github.stbench.simulator.layout.ShiftFolder;
import io.github.stbench.simulator.layout.Window;
import io.github.stbench.simulator.rendering.Jpeg;
import io.github.stbench.simulator.rendering.Picture;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.robots.Keyframe;
import io.github.stbench.simulator.robots.Shift;
import io.github.stbench.simulator.robots.Task;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One attempt at a shift. A world in which the job cannot be done, or in which a case would ask nothing, gives way to the
 * next take; the order is fixed, so every machine ends on the same one.
 */
record Take(Outline outline, int number, Shift shift) {
    private static final int LIMIT = 50;

    static Take first(Outline outline) {
        return from(outline, 0);
    }

    Take next() {
        return from(outline, number + 1);
    }

    Map<String, Integer> framesByCase() {
        return outline.windows().stream()
                .collect(Collectors.toMap(
                        Window::id,
                        window -> shift.firstFrameOf(window.last() + 1) - shift.firstFrameOf(window.first())));
    }

    /** Renders the depth image of any frame. */
    IntFunction<DepthMap> depths() {
        Camera camera = outline.part().job().robot().camera();
        Renderer renderer = new Renderer(shift.site().lighting());
        List<Keyframe> frames = shift.frames();
        return k -> renderer.depth(frames.get(k).scene(), camera.view(frames.get(k)));
    }

    /** Renders and examines the shift, and writes it if every case asks something. */
    boolean produce(ShiftFolder folder, long seed, Runnable afterEachFrame) {
        List<Observation> observations = film(folder, afterEachFrame);
        List<List<Asked>> questions = outline.windows().parallelStream()
                .map(window -> examine(window, observations))
                .toList();
        if (questions.stream().anyMatch(List::isEmpty)) {
            return false;
        }
        ShiftFolder.Title title = new ShiftFolder.Title(
                outline.part().place().layout(), seed, outline.part().job(), number);
        folder.writeDetections(shift.site(), outline.part().job().robot().camera(), observations);
        TimelineFile timeline = folder.writeShift(title, shift);
        for (int i = 0; i < questions.size(); i++) {
            folder.writeCase(outline.windows().get(i), timeline, questions.get(i));
        }
        return true;
    }

    private List<Observation> film(ShiftFolder folder, Runnable afterEachFrame) {
        Robot robot = outline.part().job().robot();
        Renderer renderer = new Renderer(shift.site().lighting());
        List<Keyframe> frames = shift.frames();
        boolean surveyed = outline.part().syllabus().usesMap();
        return IntStream.range(0, frames.size())
                .parallel()
                .mapToObj(k -> {
                    Keyframe frame = frames.get(k);
                    Picture picture =
                            renderer.render(frame.scene(), robot.camera().view(frame));
                    folder.writer().writePicture(k, Jpeg.encode(picture));
                    afterEachFrame.run();
                    return Observation.of(
                            picture, Viewpoint.of(k, shift.taskAt(k), frame, robot.camera()), robot, surveyed);
                })
                .toList();
    }

    private List<Asked> examine(Window window, List<Observation> observations) {
        return Examiner.examine(
                outline.part().syllabus(),
                outline.part().place().lookAlikes(),
                window.id(),
                shift.tasks().subList(window.first(), window.last() + 1).stream()
                        .map(Task::facts)
                        .toList(),
                new Footage(observations.subList(
                        shift.firstFrameOf(window.first()), shift.firstFrameOf(window.last() + 1))));
    }

    static Take from(Outline outline, int first) {
        Recipe.Part part = outline.part();
        for (int number = first; number < LIMIT; number++) {
            Optional<Shift> shift =
                    Shift.plan(part.place(), part.job(), outline.tasks(), Dice.of(outline.id(), "take", number));
            if (shift.isPresent()) {
                return new Take(outline, number, shift.get());
            }
        }
        Body body = part.job().robot().body();
        throw new BadInputException("the " + part.job().robot().spec().name() + " found no way to do the job "
                + part.job().id() + " in any of " + LIMIT + " worlds. It needs a circle of "
                + Text.fixed(2 * body.turningRadius(), 2) + " m to turn in, is " + Text.fixed(body.height(), 2)
                + " m tall and climbs " + Text.fixed(body.climb(), 3)
                + " m, which may not suit the doors and aisles; give it a smaller body, or a job in a roomier place");
    }
}
