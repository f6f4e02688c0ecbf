package io.github.stbench.importer.floor;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.VectorMath;
import java.util.List;

/** A nearly level plane, by a point on it and its rise for each metre along x and y. */
public record Plane(Vector3 through, double slopeX, double slopeY) {
    public static final Plane GROUND = new Plane(VectorMath.ZERO, 0, 0);

    /** Along a direction in which the points spread less than this, the plane stays nearly level. */
    private static final double LEAST_SPREAD_M = 0.1;

    static Plane fit(List<Vector3> points) {
        Vector3 mean = VectorMath.mean(points.stream());
        double xx = LEAST_SPREAD_M * LEAST_SPREAD_M * points.size();
        double yy = xx;
        double xy = 0;
        double xz = 0;
        double yz = 0;
        for (Vector3 point : points) {
            Vector3 off = point.minus(mean);
            xx += off.x() * off.x();
            yy += off.y() * off.y();
            xy += off.x() * off.y();
            xz += off.x() * off.z();
            yz += off.y() * off.z();
        }
        double determinant = xx * yy - xy * xy;
        return new Plane(mean, (xz * yy - yz * xy) / determinant, (yz * xx - xz * xy) / determinant);
    }

    public double heightOf(Vector3 point) {
        Vector3 off = point.minus(through);
        return off.z() - slopeX * off.x() - slopeY * off.y();
    }

    Vector3 normal() {
        return VectorMath.unit(new Vector3(-slopeX, -slopeY, 1));
    }
}
