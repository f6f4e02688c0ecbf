package io.github.stbench.questions.geometry;

import io.github.stbench.Vector3;

/**
 * An upright frame whose x points forward and y to the left.
 *
 * @param forward a unit vector
 */
public record UprightPose(Vec2 at, double z, Vec2 forward) {
    public static final UprightPose ORIGIN = new UprightPose(Vec2.ZERO, 0, Vec2.EAST);

    public static UprightPose of(double x, double y, double yawDeg) {
        return new UprightPose(new Vec2(x, y), 0, Vec2.heading(yawDeg));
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

    public UprightPose toMap(UprightPose local) {
        return new UprightPose(toMap(local.at), z + local.z, turn(local.forward));
    }

    /** A map point as metres ahead (x) and to the left (y). */
    public Vec2 toLocal(Vec2 point) {
        Vec2 offset = point.minus(at);
        return new Vec2(offset.dot(forward), offset.dot(forward.left()));
    }

    public UprightPose moved(double ahead, double left) {
        return new UprightPose(toMap(new Vec2(ahead, left)), z, forward);
    }

    public UprightPose turned(double degreesLeft) {
        return new UprightPose(at, z, turn(Vec2.heading(degreesLeft)));
    }

    public UprightPose facing(Vec2 point) {
        return new UprightPose(at, z, Vec2.heading(point.minus(at).degrees()));
    }

    public UprightPose atHeight(double height) {
        return new UprightPose(at, height, forward);
    }

    private Vec2 turn(Vec2 local) {
        return forward.times(local.x()).plus(forward.left().times(local.y()));
    }
}
