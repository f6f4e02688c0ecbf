package io.github.stbench.simulator.rendering;

import io.github.stbench.Vector3;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Triangle.Corner;
import java.util.List;

/** A polygon of a mesh, with its numbers side by side: chasing references to them cost more than drawing it. */
final class MeshFace {
    private static final int NUMBERS_A_CORNER = 6;

    private final double normalX;
    private final double normalY;
    private final double normalZ;
    /** How far its plane lies from the origin. */
    private final double offset;

    private final boolean flat;
    private final Material material;
    private final MaterialShades shades;
    private final double[] numbers;

    MeshFace(Polygon polygon, MaterialShades shades) {
        List<Corner> corners = polygon.corners();
        normalX = polygon.normal().x();
        normalY = polygon.normal().y();
        normalZ = polygon.normal().z();
        offset = polygon.normal().dot(corners.get(0).at());
        flat = polygon.flat();
        material = polygon.material();
        this.shades = shades;
        numbers = new double[NUMBERS_A_CORNER * corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            store(corners.get(i).at(), NUMBERS_A_CORNER * i);
            store(corners.get(i).normal(), NUMBERS_A_CORNER * i + 3);
        }
    }

    int corners() {
        return numbers.length / NUMBERS_A_CORNER;
    }

    Vector3 corner(int index) {
        return vectorAt(NUMBERS_A_CORNER * index);
    }

    Vector3 shadingNormal(int corner) {
        return vectorAt(NUMBERS_A_CORNER * corner + 3);
    }

    Vector3 normal() {
        return new Vector3(normalX, normalY, normalZ);
    }

    /** How far a point lies in front of the face's plane. */
    double heightOf(Vector3 point) {
        return point.dot(normal()) - offset;
    }

    boolean isFlat() {
        return flat;
    }

    Material material() {
        return material;
    }

    MaterialShades shades() {
        return shades;
    }

    private void store(Vector3 vector, int at) {
        numbers[at] = vector.x();
        numbers[at + 1] = vector.y();
        numbers[at + 2] = vector.z();
    }

    private Vector3 vectorAt(int at) {
        return new Vector3(numbers[at], numbers[at + 1], numbers[at + 2]);
    }
}
