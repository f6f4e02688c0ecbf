package io.github.stbench.questions.geometry;

import io.github.stbench.Vector3;
import java.util.List;
import java.util.stream.Stream;

/** Vector operations that building and drawing solids need, and agents do not. */
public final class VectorMath {
    public static final Vector3 ZERO = new Vector3(0, 0, 0);
    public static final Vector3 UP = new Vector3(0, 0, 1);

    private VectorMath() {}

    public static Vector3 cross(Vector3 a, Vector3 b) {
        return new Vector3(a.y() * b.z() - a.z() * b.y(), a.z() * b.x() - a.x() * b.z(), a.x() * b.y() - a.y() * b.x());
    }

    public static Vector3 between(Vector3 from, Vector3 to, double share) {
        return from.plus(to.minus(from).times(share));
    }

    /** Zero if there are none. */
    public static Vector3 mean(Stream<Vector3> vectors) {
        List<Vector3> all = vectors.toList();
        return all.stream().reduce(ZERO, Vector3::plus).times(1.0 / Math.max(1, all.size()));
    }

    /** The same direction with length 1; zero stays zero. */
    public static Vector3 unit(Vector3 vector) {
        double length = vector.length();
        return length == 0 ? vector : vector.times(1 / length);
    }
}
