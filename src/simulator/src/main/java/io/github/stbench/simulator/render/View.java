package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.geometry.Vec3;

/**
 * A camera in the map. The centre of pixel (column, row) is at (column + 0.5, row + 0.5).
 *
 * @param focal the lens's focal length, worked out once
 */
public record View(Lens lens, double focal, Vec3 eye, Vec3 right, Vec3 down, Vec3 forward) {

    /** Pitch is positive upward. */
    public static View of(Lens lens, Pose pose, double pitchDeg) {
        Vec2 pitch = Vec2.heading(pitchDeg);
        Vec3 forward = pose.forward().times(pitch.x()).atHeight(pitch.y());
        Vec3 right = pose.forward().left().times(-1).atHeight(0);
        return new View(lens, lens.focal(), pose.at().atHeight(pose.z()), right, forward.cross(right), forward);
    }

    /** A map point as metres to the right of, below and ahead of the camera. */
    public Vec3 toCamera(Vec3 point) {
        return turnedToCamera(point.minus(eye));
    }

    Vec3 turnedToCamera(Vec3 direction) {
        return new Vec3(direction.dot(right), direction.dot(down), direction.dot(forward));
    }

    /** The same camera in the frame of a thing that stands at a pose. */
    View within(Pose pose) {
        return new View(
                lens,
                focal,
                pose.toLocal(eye.onFloor()).atHeight(eye.z() - pose.z()),
                turnedInto(pose, right),
                turnedInto(pose, down),
                turnedInto(pose, forward));
    }

    static Vec3 turnedInto(Pose frame, Vec3 direction) {
        Vec2 level = direction.onFloor();
        return new Vec3(level.dot(frame.forward()), level.dot(frame.forward().left()), direction.z());
    }

    /** The direction through a pixel's centre, one metre deep. */
    public Vec3 ray(int column, int row) {
        return forward.plus(right.times((column + 0.5 - lens.width() / 2.0) / focal))
                .plus(down.times((row + 0.5 - lens.height() / 2.0) / focal));
    }

    /** What {@link #ray} gains from one column to the next. */
    public Vec3 rayStep() {
        return right.times(1 / focal);
    }

    /** False only if a ball lies wholly outside the picture. */
    boolean mayShow(Vec3 centre, double radius) {
        Vec3 point = toCamera(centre);
        return isWithin(point.x(), point.z(), lens.width() / 2.0 / focal, radius)
                && isWithin(point.y(), point.z(), lens.height() / 2.0 / focal, radius);
    }

    private static boolean isWithin(double aside, double ahead, double slope, double radius) {
        return Math.abs(aside) - slope * ahead < radius * Math.sqrt(1 + slope * slope);
    }
}
