package io.github.stbench.importer.floor;

import io.github.stbench.Vector3;
import io.github.stbench.importer.source.RigidTransform;
import io.github.stbench.questions.geometry.VectorMath;

/**
 * The floor in a recording's own world.
 *
 * @param up its unit normal
 * @param level how far along that it lies from the origin
 */
public record FoundFloor(Vector3 up, double level) {
    /** A world whose z is this near the floor's normal was meant to have z up. */
    private static final double Z_UP_DEG = 3;

    public boolean isZUp() {
        return up.z() >= Math.cos(Math.toRadians(Z_UP_DEG));
    }

    public double heightOf(Vector3 point) {
        return point.dot(up) - level;
    }

    /** A pose on the map, where the floor is z = 0. If z is up already, its x and y stay as they are. */
    public RigidTransform toMap(RigidTransform pose) {
        RigidTransform turned = pose.then(upright(up));
        Vector3 place = isZUp() ? pose.position() : turned.position();
        return turned.then(RigidTransform.translation(
                new Vector3(place.x(), place.y(), heightOf(pose.position())).minus(turned.position())));
    }

    /** The least turn that takes a direction to z. */
    static RigidTransform upright(Vector3 up) {
        Vector3 axis = VectorMath.cross(up, VectorMath.UP);
        return RigidTransform.rotation(
                axis.length() > 1e-9 ? axis : new Vector3(1, 0, 0), Math.atan2(axis.length(), up.z()));
    }
}
