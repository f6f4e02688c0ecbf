package io.github.stbench.simulator.model;

import io.github.stbench.simulator.geometry.Vec3;
import java.util.stream.Stream;

/** Counter-clockwise when seen from outside. */
public record Triangle(Corner a, Corner b, Corner c, Material material) {

    /** A position, and the normal that shades it. */
    public record Corner(Vec3 at, Vec3 normal) {}

    public Vec3 normal() {
        return b.at.minus(a.at).cross(c.at.minus(a.at)).unit();
    }

    public Stream<Vec3> points() {
        return Stream.of(a.at, b.at, c.at);
    }
}
