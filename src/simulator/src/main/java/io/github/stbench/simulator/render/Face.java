package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.model.Material;
import io.github.stbench.simulator.model.Triangle;
import io.github.stbench.simulator.world.Lighting;

/** A triangle of the world, with the light that falls on each of its corners. */
record Face(int entity, Vertex a, Vertex b, Vertex c, Vec3 normal, Material material) {

    record Vertex(Vec3 at, double light) {}

    static Face of(int entity, Triangle triangle, Lighting lighting) {
        return new Face(
                entity,
                lit(triangle.a(), lighting),
                lit(triangle.b(), lighting),
                lit(triangle.c(), lighting),
                triangle.normal(),
                triangle.material());
    }

    static Face sky(Material material) {
        Vertex nowhere = new Vertex(Vec3.ZERO, 1);
        return new Face(0, nowhere, nowhere, nowhere, Vec3.ZERO, material.glowing());
    }

    /** How far a point lies in front of the face's plane. */
    double heightOf(Vec3 point) {
        return point.minus(a.at).dot(normal);
    }

    /** The light wraps round, as it does after bouncing, so that faces turned away from it still differ. */
    private static Vertex lit(Triangle.Corner corner, Lighting lighting) {
        double facing = corner.normal().dot(lighting.daylight());
        return new Vertex(corner.at(), 0.66 + 0.2 * facing + 0.2 * Math.max(0, facing));
    }
}
