package io.github.stbench.importer;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Camera;
import io.github.stbench.Lens;
import io.github.stbench.Pose;
import io.github.stbench.Vector3;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.format.Quaternion;
import io.github.stbench.importer.calibration.CalibrationFitCheck;
import io.github.stbench.importer.calibration.ColourLensCheck;
import io.github.stbench.importer.calibration.FramePair;
import io.github.stbench.importer.depth.DepthView;
import io.github.stbench.importer.depth.PosedLens;
import io.github.stbench.importer.floor.FloorFinder;
import io.github.stbench.importer.floor.FoundFloor;
import io.github.stbench.importer.floor.PerFrameFloorFitter;
import io.github.stbench.importer.labels.ColouredPoints;
import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.Recording;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.questions.geometry.Vec2;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A recording whose calibration has been checked and whose floor has been found, so that its frames can go on the map.
 *
 * @param colourLens as stated, or as measured where the source states none
 */
record CalibratedRecording(Recording source, Lens colourLens, FoundFloor floor, PerFrameFloorFitter fitter) {
    /** Hours of motion. A shift with more would not fit the limits of a dataset's files. */
    private static final int MOST_FRAMES = 30_000;

    static CalibratedRecording of(Recording recording, ImportOptions options) {
        if (recording.frames().size() > MOST_FRAMES) {
            throw new BadInputException(
                    recording.frames().size() + " frames are left after thinning, over the limit of " + MOST_FRAMES
                            + "; split the recording, and import the parts together");
        }
        Recording.Lenses lenses = recording.lenses();
        List<FramePair> pairs = FramePair.sample(recording);
        CalibrationFitCheck.require(
                lenses.depth(),
                options.source().intrinsics().isPresent() && lenses.depth().equals(lenses.colour()),
                pairs);
        Lens colour = ColourLensCheck.settle(lenses, pairs);
        List<DepthView> views = pairs.stream().map(FramePair::firstDepth).toList();
        FoundFloor floor =
                new FloorFinder(pairs.stream().map(FramePair::first).toList(), views).find(options.cameraHeight());
        return new CalibratedRecording(
                recording,
                colour,
                floor,
                PerFrameFloorFitter.measure(views.stream()
                        .map(view -> view.at(floor.toMap(view.camera().pose())))
                        .toList()));
    }

    /** The picture is decoded only if a thing is sought by its colour, and then once. */
    ColouredPoints view(RecordedFrame frame) {
        AtomicReference<@Nullable BufferedImage> decoded = new AtomicReference<>();
        return new ColouredPoints(
                DepthView.of(frame.depth(), source.lenses().depth(), floor.toMap(frame.depthPose())),
                colourCamera(frame),
                () -> requireNonNull(decoded.updateAndGet(known -> known != null ? known : frame.picture())));
    }

    PosedLens colourCamera(RecordedFrame frame) {
        return PosedLens.of(colourLens, floor.toMap(frame.colourPose()));
    }

    Camera camera(RecordedFrame frame) {
        RigidTransform pose = floor.toMap(frame.colourPose());
        double[] q = RigidTransform.OPTICAL_TO_BODY.inverse().then(pose).quaternion();
        Quaternion.Angles angles = new Quaternion(q[3], q[0], q[1], q[2])
                .angles(Vec2.under(pose.turn(new Vector3(0, -1, 0))).degrees());
        return new Camera(colourLens, pose.position(), angles.yawDeg(), angles.pitchDeg(), angles.rollDeg());
    }

    /** Under a hand-held camera, the body stands on the floor and faces the same way. */
    Pose base(RecordedFrame frame) {
        Camera camera = camera(frame);
        return frame.base()
                .map(floor::toMap)
                .map(base -> new Pose(
                        base.x(),
                        base.y(),
                        0,
                        Vec2.under(base.turn(new Vector3(1, 0, 0))).degrees()))
                .orElse(new Pose(camera.position().x(), camera.position().y(), 0, camera.yawDeg()));
    }
}
