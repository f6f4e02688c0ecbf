package io.github.stbench.questions.camera;

import static io.github.stbench.questions.geometry.VectorMath.cross;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;

/**
 * A camera in the map. The centre of pixel (column, row) is at (column + 0.5, row + 0.5).
 *
 * @param focal the lens's focal length, worked out once
 */
public record CameraView(CentredLens lens, double focal, Vector3 eye, Vector3 right, Vector3 down, Vector3 forward) {

    public static CameraView of(CentredLens lens, UprightPose pose, double pitchDeg) {
        Vec2 pitch = Vec2.heading(pitchDeg);
        Vector3 forward = pose.forward().times(pitch.x()).atHeight(pitch.y());
        Vector3 right = pose.forward().left().times(-1).atHeight(0);
        return new CameraView(lens, lens.focal(), pose.at().atHeight(pose.z()), right, cross(forward, right), forward);
    }

    /** A map point as metres to the right of, below and ahead of the camera. */
    public Vector3 toCamera(Vector3 point) {
        return turnedToCamera(point.minus(eye));
    }

    public Vector3 turnedToCamera(Vector3 direction) {
        return new Vector3(direction.dot(right), direction.dot(down), direction.dot(forward));
    }

    /** The same camera in the frame of a thing that stands at a pose. */
    public CameraView within(UprightPose pose) {
        return new CameraView(
                lens,
                focal,
                pose.toLocal(Vec2.under(eye)).atHeight(eye.z() - pose.z()),
                turnedInto(pose, right),
                turnedInto(pose, down),
                turnedInto(pose, forward));
    }

    public static Vector3 turnedInto(UprightPose frame, Vector3 direction) {
        Vec2 level = Vec2.under(direction);
        return new Vector3(level.dot(frame.forward()), level.dot(frame.forward().left()), direction.z());
    }

    /** The direction through a pixel's centre, one metre deep. */
    public Vector3 ray(int column, int row) {
        return forward.plus(right.times((column + 0.5 - lens.width() / 2.0) / focal))
                .plus(down.times((row + 0.5 - lens.height() / 2.0) / focal));
    }

    public Vector3 rayStep() {
        return right.times(1 / focal);
    }

    /** False only if a ball lies wholly outside the picture. */
    public boolean mayShow(Vector3 centre, double radius) {
        Vector3 point = toCamera(centre);
        return isWithin(point.x(), point.z(), lens.width() / 2.0 / focal, radius)
                && isWithin(point.y(), point.z(), lens.height() / 2.0 / focal, radius);
    }

    private static boolean isWithin(double aside, double ahead, double slope, double radius) {
        return Math.abs(aside) - slope * ahead < radius * Math.sqrt(1 + slope * slope);
    }
}
