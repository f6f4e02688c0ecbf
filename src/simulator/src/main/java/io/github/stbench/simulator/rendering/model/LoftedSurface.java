package io.github.stbench.simulator.rendering.model;

import static io.github.stbench.questions.geometry.VectorMath.cross;
import static io.github.stbench.questions.geometry.VectorMath.unit;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.VectorMath;
import java.util.ArrayList;
import java.util.List;

/** Stretches triangles over a stack of rings, shading gentle bends as smooth and sharp ones as edges. */
final class LoftedSurface {
    private static final double COSINE_OF_CREASE = 0.6;

    private final List<List<Vector3>> rings;
    private final int around;

    /** Each quad's normal, as long as the quad is large. */
    private final Vector3[][] normals;

    /** The rings run counter-clockwise when seen from the last one. */
    LoftedSurface(List<List<Vector3>> rings) {
        this.rings = rings;
        around = rings.get(0).size();
        normals = new Vector3[rings.size() - 1][around];
        for (int ring = 0; ring < normals.length; ring++) {
            for (int i = 0; i < around; i++) {
                normals[ring][i] = cross(
                        point(ring + 1, i + 1).minus(point(ring, i)),
                        point(ring + 1, i).minus(point(ring, i + 1)));
            }
        }
    }

    List<Triangle> triangles(Material material) {
        List<Triangle> triangles = new ArrayList<>();
        for (int ring = 0; ring < normals.length; ring++) {
            for (int i = 0; i < around; i++) {
                Vector3 facing = unit(normals[ring][i]);
                Triangle.Corner first = corner(ring, i, facing);
                Triangle.Corner opposite = corner(ring + 1, i + 1, facing);
                triangles.add(new Triangle(first, corner(ring, i + 1, facing), opposite, material));
                triangles.add(new Triangle(first, opposite, corner(ring + 1, i, facing), material));
            }
        }
        triangles.removeIf(triangle -> triangle.normal().length() == 0);
        return triangles;
    }

    private Triangle.Corner corner(int ring, int i, Vector3 facing) {
        Vector3 sum = VectorMath.ZERO;
        for (int row = Math.max(0, ring - 1); row <= Math.min(ring, normals.length - 1); row++) {
            for (int column = i - 1; column <= i; column++) {
                Vector3 neighbour = normals[row][Math.floorMod(column, around)];
                if (neighbour.dot(facing) > COSINE_OF_CREASE * neighbour.length()) {
                    sum = sum.plus(neighbour);
                }
            }
        }
        return new Triangle.Corner(point(ring, i), unit(sum));
    }

    private Vector3 point(int ring, int i) {
        return rings.get(ring).get(i % around);
    }
}
