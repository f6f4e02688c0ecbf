package io.github.stbench;

/**
 * Where the centre of the robot's base is, and which way it faces.
 *
 * @param z 0 on the ground, the altitude for a drone
 * @param yawDeg counter-clockwise from east
 */
public record Pose(double x, double y, double z, double yawDeg) {

    /** The point on the floor under the base. */
    public Point position() {
        return new Point(x, y);
    }

    /** The turn that would face a place, in degrees to the left, from -180 to 180: a {@link Answer#heading heading}. */
    public double turnTo(Point place) {
        return Math.IEEEremainder(Math.toDegrees(Math.atan2(place.y() - y, place.x() - x)) - yawDeg, 360);
    }
}
