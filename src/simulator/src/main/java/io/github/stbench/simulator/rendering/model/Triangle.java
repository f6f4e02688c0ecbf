package io.github.stbench.simulator.rendering.model;

import static io.github.stbench.questions.geometry.VectorMath.cross;
import static io.github.stbench.questions.geometry.VectorMath.unit;

import io.github.stbench.Vector3;
import java.util.stream.Stream;

/** Counter-clockwise when seen from outside. */
public record Triangle(Corner a, Corner b, Corner c, Material material) {

    /** A position, and the normal that shades it. */
    public record Corner(Vector3 at, Vector3 normal) {}

    public Vector3 normal() {
        return normal(a.at, b.at, c.at);
    }

    static Vector3 normal(Vector3 a, Vector3 b, Vector3 c) {
        return unit(cross(b.minus(a), c.minus(a)));
    }

    public Stream<Vector3> points() {
        return Stream.of(a.at, b.at, c.at);
    }
}
