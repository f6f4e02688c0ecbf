package io.github.stbench;

/** A place on the map, seen from above: x east and y north, in metres. */
public record Point(double x, double y) {

    /** The distance along the floor. */
    public double distanceTo(Point other) {
        return Math.hypot(other.x - x, other.y - y);
    }

    /** This place at a height above the floor. */
    public Vector3 atHeight(double z) {
        return new Vector3(x, y, z);
    }
}
