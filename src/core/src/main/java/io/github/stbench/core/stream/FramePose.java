package io.github.stbench.core.stream;

import io.github.stbench.Camera;
import io.github.stbench.Pose;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.core.dataset.format.PoseLine;

/**
 * Where the robot and its camera are, and the camera's lens. It keeps the stored numbers beside the geometry made from them, since
 * those go on the wire unchanged.
 */
public record FramePose(Pose base, Camera camera, PoseLine.BasePose storedBase, PoseLine.CameraPose storedCamera) {

    static FramePose of(StoredFrame stored) {
        return new FramePose(
                stored.pose(),
                stored.camera(),
                stored.line().pose(),
                stored.line().camera());
    }

    /** Rounded as a dataset would hold it, so that agents inside and outside the JVM get the same. */
    public static FramePose of(Pose base, Camera camera) {
        PoseLine.BasePose storedBase = PoseLine.BasePose.of(base);
        PoseLine.CameraPose storedCamera = PoseLine.CameraPose.of(camera, base);
        return new FramePose(
                storedBase.toPose(),
                storedCamera.toCamera(camera.lens(), storedBase.yawDeg()),
                storedBase,
                storedCamera);
    }
}
