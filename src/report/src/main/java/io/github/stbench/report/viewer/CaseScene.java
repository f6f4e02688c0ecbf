package io.github.stbench.report.viewer;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Lens;
import io.github.stbench.Robot;
import io.github.stbench.Vector3;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseWindow;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.report.viewer.PageAssetsFolder.PagePicture;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the map shows of a case: the place, the robot and its path.
 *
 * @param storedFrames the folder of the shift's pictures in the dataset, where the case begins at {@code firstFrame}
 * @param findings null unless the case was imported from a recording
 */
record CaseScene(
        TopDownWorld world,
        BodyOutline body,
        String storedFrames,
        int firstFrame,
        int pictureWidth,
        int pictureHeight,
        double fieldOfViewDeg,
        List<SceneTask> tasks,
        List<SceneFrame> steps,
        @Nullable ImportFindings findings) {
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

    record BodyOutline(String name, boolean round, double length, double width) {}

    /** Its frames; {@code to} is exclusive. */
    record SceneTask(int from, int to, String assignment) {}

    /** @param picture the file, if the page carries it */
    record SceneFrame(
            MapPoint base,
            MapPoint camera,
            double yawDeg,
            double cameraYawDeg,
            String clock,
            String doing,
            @Nullable String picture) {}

    static CaseScene of(CaseGroundTruth truth, Map<Integer, PagePicture> pictures) {
        Case source = truth.source();
        CaseWindow window = source.window();
        Robot robot = source.rig().robot();
        Robot.Body body = robot.body();
        Lens lens = source.rig().lens();
        return new CaseScene(
                truth.world(),
                new BodyOutline(robot.name(), body.shape() == Robot.Shape.DISC, body.length(), body.width()),
                Disk.nameIn(
                        source.files().root(),
                        requireNonNull(source.files().picture(0).getParent())),
                window.k0(),
                lens.width(),
                lens.height(),
                MapPoint.round(2 * Math.toDegrees(Math.atan(lens.width() / 2.0 / lens.fx()))),
                source.timeline().tasks().subList(window.firstTask(), window.lastTask() + 1).stream()
                        .map(task -> new SceneTask(task.k0() - window.k0(), task.k1() - window.k0(), task.assignment()))
                        .toList(),
                source.frames().stream()
                        .map(frame -> frame(source, frame, pictures.get(frame.k() - window.k0())))
                        .toList(),
                ImportFindings.of(source, pictures.keySet()).orElse(null));
    }

    private static SceneFrame frame(Case source, StoredFrame frame, @Nullable PagePicture picture) {
        Vector3 camera = frame.camera().position();
        return new SceneFrame(
                MapPoint.of(frame.pose().x(), frame.pose().y()),
                MapPoint.of(camera.x(), camera.y()),
                frame.pose().yawDeg(),
                frame.camera().yawDeg(),
                CLOCK.format(source.window().clockAt(source.timeline().times().get(frame.k()))),
                frame.subgoal().orElse(frame.status().phase()),
                picture == null ? null : picture.name());
    }
}
