package io.github.stbench.sample;

import io.github.stbench.Answer;
import io.github.stbench.Camera;
import io.github.stbench.Point;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A thing on the map, taken for an upright cylinder. */
record Landmark(Point middle, double width, double bottom, double top) {

    static Landmark medianOf(List<Landmark> estimates) {
        return new Landmark(
                new Point(median(estimates, one -> one.middle.x()), median(estimates, one -> one.middle.y())),
                median(estimates, Landmark::width),
                median(estimates, Landmark::bottom),
                median(estimates, Landmark::top));
    }

    double height() {
        return top - bottom;
    }

    /** Whether two estimates could be of one thing. */
    boolean agreesWith(Landmark other) {
        double slack = 0.02 + 0.2 * Math.min(width, other.width);
        return middle.distanceTo(other.middle) < slack
                && Math.abs(width - other.width) < 1.5 * slack
                && Math.abs(bottom - other.bottom) < slack
                && Math.abs(top - other.top) < slack;
    }

    Answer nearestPointFrom(Camera camera) {
        Answer.Offset offset = camera.offsetTo(middle);
        double share = offset.length() > width / 2 ? 1 - width / 2 / offset.length() : 0;
        return Answer.offset(share * offset.ahead(), share * offset.left());
    }

    private static double median(List<Landmark> estimates, ToDoubleFunction<Landmark> value) {
        double[] sorted = estimates.stream().mapToDouble(value).sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
