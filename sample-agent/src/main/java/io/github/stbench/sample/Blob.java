package io.github.stbench.sample;

import io.github.stbench.Point;
import io.github.stbench.Vector3;
import java.util.Optional;

/**
 * A patch of one hue, as the directions in which it was seen.
 *
 * @param bearing of its middle, in radians counter-clockwise from east
 * @param spread the angle from its left edge to its right
 * @param lowSlope the rise per metre of the sight line to its lowest pixel
 * @param highSlope likewise, to its highest
 */
record Blob(Hue hue, Vector3 eye, double bearing, double spread, double lowSlope, double highSlope) {
    /** Sight lines that cross at less than this sine give too poor a distance. */
    private static final double LEAST_PARALLAX = 0.1;

    private static final double NEAREST = 0.3;

    /** Most things show their longer side. */
    private static final double DEPTH_PER_WIDTH = 0.8;

    /** Where this line of sight and another cross, seen from above. */
    Optional<Point> crossing(Blob other) {
        double sine = Math.sin(other.bearing - bearing);
        double east = other.eye.x() - eye.x();
        double north = other.eye.y() - eye.y();
        double range = (east * Math.sin(other.bearing) - north * Math.cos(other.bearing)) / sine;
        double otherRange = (east * Math.sin(bearing) - north * Math.cos(bearing)) / sine;
        return Math.abs(sine) > LEAST_PARALLAX && Math.min(range, otherRange) > NEAREST
                ? Optional.of(pointAt(range))
                : Optional.empty();
    }

    Point pointAt(double range) {
        return new Point(eye.x() + range * Math.cos(bearing), eye.y() + range * Math.sin(bearing));
    }

    /** The upright cylinder that would look like this from as far away as the given place. */
    Landmark asFarAs(Point place) {
        double range = eye.onFloor().distanceTo(place);
        double radius = range * Math.sin(spread / 2);
        double halfDepth = DEPTH_PER_WIDTH * radius;
        // Seen from above, the lowest pixel is on the near side and the highest on the far side.
        double bottom = eye.z() + lowSlope * (range + Math.copySign(halfDepth, lowSlope));
        double top = eye.z() + highSlope * (range - Math.copySign(halfDepth, highSlope));
        return new Landmark(pointAt(range), 2 * radius, bottom, top);
    }
}
