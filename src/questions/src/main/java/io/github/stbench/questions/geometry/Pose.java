package io.github.stbench.questions.geometry;

import io.github.stbench.Vector3;

/**
 * An upright frame whose x points forward and y to the left.
 *
 * @param forward a unit vector
 */
public record Pose(Vec2 at, double z, Vec2 forward) {
    public static final Pose ORIGIN = new Pose(Vec2.ZERO, 0, Vec2.EAST);

    public static Pose of(double x, double y, double yawDeg) {
        return new Pose(new Vec2(x, y), 0, Vec2.heading(yawDeg));
    }

    public double yawDeg() {
        return forward.degrees();
    }

    public Vec2 toMap(Vec2 local) {
        return at.plus(turn(local));
    }

    public Vector3 toMap(Vector3 local) {
        return toMap(Vec2.under(local)).atHeight(z + local.z());
    }

    public Pose toMap(Pose local) {
        return new Pose(toMap(local.at), z + local.z, turn(local.forward));
    }

    /** A map point as metres ahead (x) and to the left (y). */
    public Vec2 toLocal(Vec2 point) {
        Vec2 offset = point.minus(at);
        return new Vec2(offset.dot(forward), offset.dot(forward.left()));
    }

    public Pose moved(double ahead, double left) {
        return new Pose(toMap(new Vec2(ahead, left)), z, forward);
    }

    public Pose turned(double degreesLeft) {
        return new Pose(at, z, turn(Vec2.heading(degreesLeft)));
    }

    /** Turned towards a point. */
    public Pose facing(Vec2 point) {
        return new Pose(at, z, Vec2.heading(point.minus(at).degrees()));
    }

    public Pose atHeight(double height) {
        return new Pose(at, height, forward);
    }

    private Vec2 turn(Vec2 local) {
        return forward.times(local.x()).plus(forward.left().times(local.y()));
    }
}
