package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.model.Material;
import io.github.stbench.simulator.model.Triangle;

/**
 * A triangle of a mesh, in the mesh's own frame.
 *
 * @param offset how far its plane lies from the origin
 */
record Face(Triangle triangle, Vec3 normal, double offset, Palette palette) {

    static Face of(Triangle triangle, Palette palette) {
        Vec3 normal = triangle.normal();
        return new Face(triangle, normal, normal.dot(triangle.a().at()), palette);
    }

    Material material() {
        return triangle.material();
    }

    /** How far a point lies in front of the face's plane. */
    double heightOf(Vec3 point) {
        return point.dot(normal) - offset;
    }
}
