package io.github.stbench.questions.robot;

import io.github.stbench.Vector3;
import io.github.stbench.core.robot.CameraSpec;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.CentredLens;
import io.github.stbench.questions.geometry.UprightPose;

/**
 * A robot's camera, which shares the base's yaw.
 *
 * @param mount forward, left and up from the base
 * @param pitchDeg the usual tilt, positive upward
 */
public record MountedCamera(CentredLens lens, Vector3 mount, double pitchDeg, DepthSensor depth) {

    public static MountedCamera of(RobotSpec robot) {
        CameraSpec camera = robot.camera();
        return new MountedCamera(
                new CentredLens(camera.width(), camera.height(), camera.hfovDeg()),
                camera.mount().vector(),
                camera.pitchDeg(),
                robot.depth());
    }

    public UprightPose poseOn(UprightPose base) {
        return base.moved(mount.x(), mount.y()).atHeight(base.z() + mount.z());
    }

    public CameraView view(FrameSituation frame) {
        return CameraView.of(lens, poseOn(frame.base()), frame.pitchDeg());
    }

    /** How far ahead of the base the floor first comes into view, at the usual tilt. */
    public double nearestFloor() {
        Vector3 lowestRay = CameraView.of(lens, UprightPose.ORIGIN, pitchDeg).ray(lens.width() / 2, lens.height() - 1);
        return mount.x() - mount.z() * lowestRay.x() / lowestRay.z();
    }
}
