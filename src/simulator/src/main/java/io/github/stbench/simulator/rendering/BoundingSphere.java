package io.github.stbench.simulator.rendering;

import io.github.stbench.Vector3;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A sphere round some faces, which lets a view skip them all at once. */
record BoundingSphere(Vector3 centre, double radius) {

    static BoundingSphere around(List<Vector3> points) {
        var centre = new Vector3(middle(points, Vector3::x), middle(points, Vector3::y), middle(points, Vector3::z));
        return new BoundingSphere(
                centre,
                points.stream()
                        .mapToDouble(point -> point.minus(centre).length())
                        .max()
                        .orElse(0));
    }

    private static double middle(List<Vector3> points, ToDoubleFunction<Vector3> axis) {
        DoubleSummaryStatistics extent = points.stream().mapToDouble(axis).summaryStatistics();
        return (extent.getMin() + extent.getMax()) / 2;
    }
}
