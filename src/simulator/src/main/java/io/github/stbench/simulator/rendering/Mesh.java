package io.github.stbench.simulator.rendering;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** An entity's faces in its own frame, so that one mesh serves wherever it stands. */
record Mesh(List<Cluster> clusters, BoundingSphere bounds) {
    private static final int CLUSTER_SIZE = 32;

    /** Faces that were modelled one after another, and so lie close together. */
    record Cluster(List<MeshFace> faces, BoundingSphere bounds) {}

    static Mesh of(SimulatedThing entity, Function<Material, MaterialShades> shades) {
        List<Polygon> polygons = Polygon.join(entity.at(UprightPose.ORIGIN).mesh());
        List<Cluster> clusters = new ArrayList<>();
        for (int from = 0; from < polygons.size(); from += CLUSTER_SIZE) {
            List<Polygon> some = polygons.subList(from, Math.min(polygons.size(), from + CLUSTER_SIZE));
            clusters.add(new Cluster(
                    some.stream()
                            .map(polygon -> new MeshFace(polygon, shades.apply(polygon.material())))
                            .toList(),
                    bounds(some)));
        }
        // Details are modelled after what they lie on; drawn first, they spare it the pixels they hide.
        Collections.reverse(clusters);
        return new Mesh(List.copyOf(clusters), bounds(polygons));
    }

    private static BoundingSphere bounds(List<Polygon> polygons) {
        List<Vector3> points = new ArrayList<>();
        polygons.forEach(polygon -> polygon.corners().forEach(corner -> points.add(corner.at())));
        return BoundingSphere.around(points);
    }
}
