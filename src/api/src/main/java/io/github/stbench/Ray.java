package io.github.stbench;

import java.util.Optional;

/**
 * A line of sight on the map.
 *
 * @param direction of length 1
 */
public record Ray(Vector3 origin, Vector3 direction) {

    /** The point this many metres along the ray. */
    public Vector3 at(double distance) {
        return origin.plus(direction.times(distance));
    }

    /** Where the ray meets the level plane at height {@code z}, such as a table top; empty if it never does. */
    public Optional<Point> atHeight(double z) {
        double distance = (z - origin.z()) / direction.z();
        return distance > 0 && Double.isFinite(distance)
                ? Optional.of(at(distance).onFloor())
                : Optional.empty();
    }
}
