package io.github.stbench.report.viewer;

import io.github.stbench.Lens;
import io.github.stbench.Robot;
import io.github.stbench.Vector3;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.Keyframe;
import io.github.stbench.core.dataset.Window;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where a case plays: the place, the robot, and its way through it.
 *
 * @param findings null unless the case was imported from a recording
 */
record Stage(
        World world,
        Body body,
        int pictureWidth,
        int pictureHeight,
        double fieldOfViewDeg,
        List<Task> tasks,
        List<Step> steps,
        @Nullable Findings findings) {
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

    record Body(String name, boolean round, double length, double width) {}

    /** The steps from one up to but without another. */
    record Task(int from, int to, String assignment) {}

    /** @param picture the file, if the page carries it */
    record Step(
            Xy base,
            Xy camera,
            double yawDeg,
            double cameraYawDeg,
            String clock,
            String doing,
            @Nullable String picture) {}

    static Stage of(Truth truth, Map<Integer, PageFiles.Picture> pictures) {
        Case source = truth.source();
        Window window = source.window();
        Robot robot = source.rig().robot();
        Lens lens = source.rig().lens();
        return new Stage(
                truth.world(),
                new Body(
                        robot.name(),
                        robot.body().shape() == Robot.Shape.DISC,
                        robot.body().length(),
                        robot.body().width()),
                lens.width(),
                lens.height(),
                Xy.round(2 * Math.toDegrees(Math.atan(lens.width() / 2.0 / lens.fx()))),
                source.timeline().tasks().subList(window.firstTask(), window.lastTask() + 1).stream()
                        .map(task -> new Task(task.k0() - window.k0(), task.k1() - window.k0(), task.assignment()))
                        .toList(),
                source.keyframes().stream()
                        .map(frame -> step(source, frame, pictures.get(frame.k() - window.k0())))
                        .toList(),
                Findings.of(source, pictures.keySet()).orElse(null));
    }

    private static Step step(Case source, Keyframe frame, PageFiles.@Nullable Picture picture) {
        Vector3 camera = frame.camera().position();
        return new Step(
                Xy.of(frame.pose().x(), frame.pose().y()),
                Xy.of(camera.x(), camera.y()),
                frame.pose().yawDeg(),
                frame.camera().yawDeg(),
                CLOCK.format(source.window().clockAt(source.timeline().times().get(frame.k()))),
                frame.subgoal().orElse(frame.status().phase()),
                picture == null ? null : picture.name());
    }
}
