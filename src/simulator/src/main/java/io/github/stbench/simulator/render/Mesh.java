package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.model.Material;
import io.github.stbench.simulator.model.Triangle;
import io.github.stbench.simulator.world.Entity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** An entity's faces in its own frame, so that one mesh serves wherever it stands. */
record Mesh(List<Cluster> clusters, Ball bounds) {
    private static final int CLUSTER_SIZE = 48;

    /** Faces that were modelled one after another, and so lie close together. */
    record Cluster(List<Face> faces, Ball bounds) {}

    static Mesh of(Entity entity, Function<Material, Palette> palettes) {
        List<Triangle> triangles = entity.at(Pose.ORIGIN).mesh();
        List<Cluster> clusters = new ArrayList<>();
        for (int from = 0; from < triangles.size(); from += CLUSTER_SIZE) {
            List<Triangle> some = triangles.subList(from, Math.min(triangles.size(), from + CLUSTER_SIZE));
            clusters.add(new Cluster(
                    some.stream()
                            .map(triangle -> Face.of(triangle, palettes.apply(triangle.material())))
                            .toList(),
                    bounds(some)));
        }
        // Details are modelled after what they lie on; drawn first, they spare it the pixels they hide.
        Collections.reverse(clusters);
        return new Mesh(List.copyOf(clusters), bounds(triangles));
    }

    private static Ball bounds(List<Triangle> triangles) {
        List<Vec3> points = new ArrayList<>();
        for (Triangle triangle : triangles) {
            Collections.addAll(
                    points, triangle.a().at(), triangle.b().at(), triangle.c().at());
        }
        return Ball.around(points);
    }
}
