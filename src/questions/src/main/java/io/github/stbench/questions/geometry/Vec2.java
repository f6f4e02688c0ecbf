package io.github.stbench.questions.geometry;

import io.github.stbench.Point;
import io.github.stbench.Vector3;

/** A point or a direction on the floor. */
public record Vec2(double x, double y) {
    public static final Vec2 ZERO = new Vec2(0, 0);
    public static final Vec2 EAST = new Vec2(1, 0);
    public static final Vec2 NORTH = new Vec2(0, 1);

    public static Vec2 of(Point point) {
        return new Vec2(point.x(), point.y());
    }

    public static Vec2 under(Vector3 point) {
        return new Vec2(point.x(), point.y());
    }

    /** The unit vector at an angle from east. */
    public static Vec2 heading(double degrees) {
        double radians = Math.toRadians(degrees);
        return new Vec2(StrictMath.cos(radians), StrictMath.sin(radians));
    }

    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    public Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    public double dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /** Turned a quarter counter-clockwise. */
    public Vec2 left() {
        return new Vec2(-y, x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distance(Vec2 other) {
        return minus(other).length();
    }

    public double degrees() {
        return Math.toDegrees(StrictMath.atan2(y, x));
    }

    public Vec2 towards(Vec2 other, double share) {
        return plus(other.minus(this).times(share));
    }

    public Vector3 atHeight(double z) {
        return new Vector3(x, y, z);
    }

    public Point toPoint() {
        return new Point(x, y);
    }
}
