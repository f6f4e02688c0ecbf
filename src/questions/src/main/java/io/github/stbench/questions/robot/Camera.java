package io.github.stbench.questions.robot;

import io.github.stbench.Vector3;
import io.github.stbench.core.robot.CameraSpec;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.camera.Lens;
import io.github.stbench.questions.camera.View;
import io.github.stbench.questions.geometry.Pose;

/**
 * A robot's camera, which shares the base's yaw.
 *
 * @param mount forward, left and up from the base
 * @param pitchDeg the usual tilt, positive upward
 */
public record Camera(Lens lens, Vector3 mount, double pitchDeg, DepthSensor depth) {

    public static Camera of(RobotSpec robot) {
        CameraSpec camera = robot.camera();
        return new Camera(
                new Lens(camera.width(), camera.height(), camera.hfovDeg()),
                camera.mount().vector(),
                camera.pitchDeg(),
                robot.depth());
    }

    public Pose poseOn(Pose base) {
        return base.moved(mount.x(), mount.y()).atHeight(base.z() + mount.z());
    }

    public View view(Situation frame) {
        return View.of(lens, poseOn(frame.base()), frame.pitchDeg());
    }

    /** How far ahead of the base the floor first comes into view, at the usual tilt. */
    public double nearestFloor() {
        Vector3 lowestRay = View.of(lens, Pose.ORIGIN, pitchDeg).ray(lens.width() / 2, lens.height() - 1);
        return mount.x() - mount.z() * lowestRay.x() / lowestRay.z();
    }
}
