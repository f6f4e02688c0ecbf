package io.github.stbench.questions.robot;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.Lens;
import io.github.stbench.questions.camera.View;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Pose;

/**
 * A robot's camera, which shares the base's yaw.
 *
 * @param mount forward, left and up from the base
 * @param pitchDeg the usual tilt, positive upward
 */
public record Camera(Lens lens, Vector3 mount, double pitchDeg, Range pitchLimitsDeg, Depth depth) {

    /** What the depth behind the golds can resolve; an agent never gets it. */
    public record Depth(String unit, int stepsPerMetre, double near, double far) {

        public static Depth inMillimetres(double near, double far) {
            return new Depth("mm", 1000, near, far);
        }

        /** The true depth as the sensor reports it, which is 0 out of range. */
        public double reading(double depth) {
            return reaches(depth) ? rounded(depth) : 0;
        }

        public boolean reaches(double depth) {
            return depth >= near && depth <= far;
        }

        public double rounded(double depth) {
            return Math.rint(depth * stepsPerMetre) * (1.0 / stepsPerMetre);
        }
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
