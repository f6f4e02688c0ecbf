package io.github.stbench.importer.floor;

import io.github.stbench.Vector3;
import io.github.stbench.importer.source.Transform;
import io.github.stbench.questions.geometry.VectorMath;

/**
 * The floor in a recording's own world.
 *
 * @param up its unit normal
 * @param level how far along that it lies from the origin
 */
public record Floor(Vector3 up, double level) {
    /** A world whose z is this near the floor's normal was meant to have z up. */
    private static final double Z_UP_DEG = 3;

    public boolean isZUp() {
        return up.z() >= Math.cos(Math.toRadians(Z_UP_DEG));
    }

    public double heightOf(Vector3 point) {
        return point.dot(up) - level;
    }

    /** A pose on the map, where the floor is z = 0. If z is up already, its x and y stay as they are. */
    public Transform toMap(Transform pose) {
        Transform turned = pose.then(upright(up));
        Vector3 place = isZUp() ? pose.position() : turned.position();
        return turned.then(Transform.translation(
                new Vector3(place.x(), place.y(), heightOf(pose.position())).minus(turned.position())));
    }

    /** The least turn that takes a direction to z. */
    static Transform upright(Vector3 up) {
        Vector3 axis = VectorMath.cross(up, VectorMath.UP);
        return Transform.rotation(
                axis.length() > 1e-9 ? axis : new Vector3(1, 0, 0), Math.atan2(axis.length(), up.z()));
    }
}
