package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Vec3;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A sphere round some faces, which lets a view skip them all at once. */
record Ball(Vec3 centre, double radius) {

    static Ball around(List<Vec3> points) {
        Vec3 centre = new Vec3(middle(points, Vec3::x), middle(points, Vec3::y), middle(points, Vec3::z));
        return new Ball(
                centre,
                points.stream()
                        .mapToDouble(point -> point.minus(centre).length())
                        .max()
                        .orElse(0));
    }

    private static double middle(List<Vec3> points, ToDoubleFunction<Vec3> axis) {
        DoubleSummaryStatistics extent = points.stream().mapToDouble(axis).summaryStatistics();
        return (extent.getMin() + extent.getMax()) / 2;
    }
}
