package io.github.stbench.simulator.rendering;

import static io.github.stbench.questions.geometry.VectorMath.cross;

import io.github.stbench.Vector3;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Triangle;
import io.github.stbench.simulator.rendering.model.Triangle.Corner;
import java.util.ArrayList;
import java.util.List;

/**
 * A convex piece of a model's surface.
 *
 * @param flat whether it is lit alike all over; if not, it is a triangle
 */
record Polygon(List<Corner> corners, Vector3 normal, boolean flat, Material material) {
    /** Joins each flat fan of triangles into one, which halves the spans that a box takes to draw. */
    static List<Polygon> join(List<Triangle> triangles) {
        List<Polygon> polygons = new ArrayList<>();
        for (Triangle triangle : triangles) {
            Polygon next = of(triangle);
            int last = polygons.size() - 1;
            if (last >= 0 && polygons.get(last).isContinuedBy(next)) {
                polygons.set(last, polygons.get(last).with(triangle.c()));
            } else {
                polygons.add(next);
            }
        }
        return polygons;
    }

    private static Polygon of(Triangle triangle) {
        Vector3 shading = triangle.a().normal();
        return new Polygon(
                List.of(triangle.a(), triangle.b(), triangle.c()),
                triangle.normal(),
                agree(shading, triangle.b().normal())
                        && agree(shading, triangle.c().normal()),
                triangle.material());
    }

    private boolean isContinuedBy(Polygon next) {
        int last = corners.size() - 1;
        return flat
                && next.flat
                && next.corners.get(0).equals(corners.get(0))
                && next.corners.get(1).equals(corners.get(last))
                && next.material.equals(material)
                && agree(next.normal, normal)
                && turnsLeft(corners.get(last - 1), corners.get(last), next.corners.get(2))
                && turnsLeft(next.corners.get(2), corners.get(0), corners.get(1));
    }

    private boolean turnsLeft(Corner from, Corner at, Corner to) {
        return cross(at.at().minus(from.at()), to.at().minus(at.at())).dot(normal) > 0;
    }

    private Polygon with(Corner corner) {
        List<Corner> more = new ArrayList<>(corners);
        more.add(corner);
        return new Polygon(more, normal, flat, material);
    }

    private static boolean agree(Vector3 one, Vector3 other) {
        return one.dot(other) > 1 - 1e-12;
    }
}
