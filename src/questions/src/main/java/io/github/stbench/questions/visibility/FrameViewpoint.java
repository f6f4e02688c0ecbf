package io.github.stbench.questions.visibility;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.robot.FrameSituation;
import io.github.stbench.questions.robot.MountedCamera;

/**
 * When and from where a frame was taken, and how finely it can place things.
 *
 * @param k the frame's number in its shift
 * @param task likewise, of its task
 */
public record FrameViewpoint(int k, int task, FrameSituation frame, UprightPose camera, double focal) {
    private static final double FINEST = 0.01;

    public static FrameViewpoint of(int k, int task, FrameSituation frame, MountedCamera camera) {
        return new FrameViewpoint(
                k, task, frame, camera.poseOn(frame.base()), camera.lens().focal());
    }

    /** The floor point under the camera. */
    public Vec2 floorPoint() {
        return camera.at();
    }

    /** How far a point on a level plane moves, away from the camera, for one pixel in the picture. */
    public double contactError(Vec2 point, double planeZ) {
        double slant = slant(point, planeZ);
        return slant * slant / (heightOver(planeZ) * focal);
    }

    /** The same, with the sideways error added. */
    public double pixelError(Vec2 point, double planeZ) {
        return Math.max(FINEST, StrictMath.hypot(contactError(point, planeZ), slant(point, planeZ) / focal));
    }

    private double slant(Vec2 point, double planeZ) {
        return point.minus(floorPoint()).atHeight(heightOver(planeZ)).length();
    }

    /** A plane at or above the camera cannot be seen, so the floor stands in. */
    private double heightOver(double planeZ) {
        return camera.z() - planeZ > 0.02 ? camera.z() - planeZ : camera.z();
    }
}
