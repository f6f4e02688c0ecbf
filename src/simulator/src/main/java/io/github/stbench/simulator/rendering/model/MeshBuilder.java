package io.github.stbench.simulator.rendering.model;

import static io.github.stbench.questions.geometry.VectorMath.unit;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.geometry.VectorMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Adds solids to a mesh. Shapes stand on the builder's origin; {@link #at}, {@link #turned} and the like give another
 * builder for the same mesh, so {@code m.at(0, 0, 0.7).in(STEEL).box(0.4, 0.4, 0.02)} leaves {@code m} as it was.
 */
public final class MeshBuilder {
    private static final List<Vec2> COARSE_CIRCLE = circle(8);
    private static final List<Vec2> FINE_CIRCLE = circle(16);

    private final List<Triangle> mesh;
    private final UnaryOperator<Vector3> toMap;
    private final Material material;

    private MeshBuilder(List<Triangle> mesh, UnaryOperator<Vector3> toMap, Material material) {
        this.mesh = mesh;
        this.toMap = toMap;
        this.material = material;
    }

    /** The model's triangles, standing at a pose. */
    public static List<Triangle> mesh(ThingModel model, BoxSize size, Material material, UprightPose pose) {
        List<Triangle> mesh = new ArrayList<>();
        model.build(new MeshBuilder(mesh, pose::toMap, material), size);
        return mesh;
    }

    public MeshBuilder in(Material other) {
        return new MeshBuilder(mesh, toMap, other);
    }

    /** In a darker or lighter shade of the present material. */
    public MeshBuilder shaded(double factor) {
        return in(material.shade(factor));
    }

    public MeshBuilder with(SurfacePattern pattern) {
        return in(material.with(pattern));
    }

    /** In the thing's second colour. Keep it to a small part, or the thing's colour word would be in doubt. */
    public MeshBuilder trimmed() {
        return in(Material.of(material.livery().trim()));
    }

    /** With the thing's print, or with this pattern if it has none. */
    public MeshBuilder printedOr(SurfacePattern plain) {
        SurfacePattern print = material.livery().print();
        return with(print == SurfacePattern.PLAIN ? plain : print);
    }

    public MeshBuilder at(double x, double y, double z) {
        return through(point -> point.plus(new Vector3(x, y, z)));
    }

    /** Turned to the left about the vertical. */
    public MeshBuilder turned(double degrees) {
        return through(UprightPose.of(0, 0, degrees)::toMap);
    }

    /** Leaning forward: at 90 degrees, what was up points to the front. */
    public MeshBuilder tilted(double degrees) {
        Vec2 lean = Vec2.heading(degrees);
        return through(
                p -> new Vector3(p.x() * lean.x() + p.z() * lean.y(), p.y(), p.z() * lean.x() - p.x() * lean.y()));
    }

    public MeshBuilder stretched(double x, double y, double z) {
        return through(point -> new Vector3(point.x() * x, point.y() * y, point.z() * z));
    }

    /** One builder to the left and one to the right. */
    public List<MeshBuilder> pair(double apart) {
        return List.of(at(0, apart / 2, 0), at(0, -apart / 2, 0));
    }

    /** Builders in the middles of equal parts of a width. */
    public List<MeshBuilder> row(int count, double width) {
        return IntStream.range(0, count)
                .mapToObj(i -> at(0, width * ((i + 0.5) / count - 0.5), 0))
                .toList();
    }

    /** One builder at each corner of a rectangle. */
    public List<MeshBuilder> corners(double depth, double width) {
        return rectangle(depth, width).stream()
                .map(corner -> at(corner.x(), corner.y(), 0))
                .toList();
    }

    public void box(BoxSize size) {
        box(size.depth(), size.width(), size.height());
    }

    public void box(double depth, double width, double height) {
        List<Vector3> low = rectangle(depth, width);
        List<Vector3> high = low.stream()
                .map(corner -> corner.plus(VectorMath.UP.times(height)))
                .toList();
        skin(List.of(low, high));
        face(high.get(0), high.get(1), high.get(2), high.get(3));
        face(low.get(3), low.get(2), low.get(1), low.get(0));
    }

    /** A level rectangle that shows only from above, such as paint. */
    public void patch(double depth, double width) {
        face(rectangle(depth, width).toArray(Vector3[]::new));
    }

    /** An upright rectangle that shows only from the front, such as a window. */
    public void pane(double width, double height) {
        double half = width / 2;
        face(
                new Vector3(0, -half, 0),
                new Vector3(0, half, 0),
                new Vector3(0, half, height),
                new Vector3(0, -half, height));
    }

    /** A flat convex polygon that shows only from the side on which its corners run counter-clockwise. */
    public void face(Vector3... outline) {
        List<Vector3> points = Arrays.stream(outline).map(toMap).toList();
        Vector3 normal = Triangle.normal(points.get(0), points.get(1), points.get(2));
        List<Triangle.Corner> corners =
                points.stream().map(point -> new Triangle.Corner(point, normal)).toList();
        for (int i = 2; i < corners.size(); i++) {
            mesh.add(new Triangle(corners.get(0), corners.get(i - 1), corners.get(i), material));
        }
    }

    /** A solid with a convex side view: x and z in turn, along the bottom to the front and back over the top. */
    public void prism(double width, double... sideView) {
        List<Vector3> right = IntStream.range(0, sideView.length / 2)
                .mapToObj(i -> new Vector3(sideView[2 * i], -width / 2, sideView[2 * i + 1]))
                .toList();
        List<Vector3> left = new ArrayList<>(right);
        left.replaceAll(point -> new Vector3(point.x(), width / 2, point.z()));
        for (int i = 0; i < right.size(); i++) {
            int next = (i + 1) % right.size();
            face(right.get(i), left.get(i), left.get(next), right.get(next));
        }
        Collections.reverse(left);
        face(right.toArray(Vector3[]::new));
        face(left.toArray(Vector3[]::new));
    }

    /** A box whose edges are rounded. */
    public void cushion(double depth, double width, double height, double radius) {
        List<Vec2> core =
                new FloorRect(UprightPose.ORIGIN, depth, width).grown(-radius).corners();
        double bevel = 0.3 * radius;
        skin(List.of(
                Collections.nCopies(12, VectorMath.ZERO),
                roundedRing(core, radius - bevel, 0),
                roundedRing(core, radius, radius),
                roundedRing(core, radius, height - radius),
                roundedRing(core, radius - bevel, height - bevel),
                roundedRing(core, 0.05 * radius, height),
                Collections.nCopies(12, VectorMath.UP.times(height))));
    }

    public void cylinder(double radius, double height) {
        lathe(0, 0, radius, 0, radius, height, 0, height);
    }

    /** An ellipsoid that fills the given box. */
    public void ball(double depth, double width, double height) {
        stretched(depth, width, height).lathe(0, 0, 0.28, 0.08, 0.46, 0.3, 0.5, 0.5, 0.46, 0.7, 0.28, 0.92, 0, 1);
    }

    /** Spins a profile about the vertical: radius and height in turn, up the outside and then down the inside. */
    public void lathe(double... profile) {
        List<List<Vector3>> rings = new ArrayList<>();
        for (int i = 0; i < profile.length; i += 2) {
            double radius = profile[i];
            double z = profile[i + 1];
            rings.add(FINE_CIRCLE.stream()
                    .map(spoke -> spoke.times(radius).atHeight(z))
                    .toList());
        }
        skin(rings);
    }

    /** A tube along a line in the upright plane through the front: x and z in turn. */
    public void tube(double radius, double... line) {
        List<List<Vector3>> rings = new ArrayList<>();
        int last = line.length - 2;
        rings.add(Collections.nCopies(COARSE_CIRCLE.size(), new Vector3(line[0], 0, line[1])));
        for (int i = 0; i <= last; i += 2) {
            int before = Math.max(0, i - 2);
            int after = Math.min(last, i + 2);
            Vector3 centre = new Vector3(line[i], 0, line[i + 1]);
            Vector3 across = unit(new Vector3(line[after + 1] - line[before + 1], 0, line[before] - line[after]));
            rings.add(COARSE_CIRCLE.stream()
                    .map(spoke -> centre.plus(across.times(spoke.x())
                            .plus(new Vector3(0, spoke.y(), 0))
                            .times(radius)))
                    .toList());
        }
        rings.add(Collections.nCopies(COARSE_CIRCLE.size(), new Vector3(line[last], 0, line[last + 1])));
        skin(rings);
    }

    private MeshBuilder through(UnaryOperator<Vector3> step) {
        return new MeshBuilder(mesh, point -> toMap.apply(step.apply(point)), material);
    }

    private void skin(List<List<Vector3>> rings) {
        mesh.addAll(new LoftedSurface(rings.stream()
                        .map(ring -> ring.stream().map(toMap).toList())
                        .toList())
                .triangles(material));
    }

    private static List<Vector3> rectangle(double depth, double width) {
        return new FloorRect(UprightPose.ORIGIN, depth, width)
                .corners().stream().map(corner -> corner.atHeight(0)).toList();
    }

    /** Three points round each corner of a rectangle. */
    private static List<Vector3> roundedRing(List<Vec2> corners, double radius, double z) {
        return IntStream.range(0, 12)
                .mapToObj(i -> corners.get(i / 3)
                        .plus(COARSE_CIRCLE.get((i / 3 * 2 + i % 3) % 8).times(radius))
                        .atHeight(z))
                .toList();
    }

    private static List<Vec2> circle(int points) {
        return IntStream.range(0, points)
                .mapToObj(i -> Vec2.heading(360.0 * i / points))
                .toList();
    }
}
