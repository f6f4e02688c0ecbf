package io.github.stbench.questions.geometry;

import static java.util.Comparator.comparingDouble;

import java.util.Arrays;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.distance.DistanceOp;

/** The convex hull of some points on the floor. */
public record ConvexPolygon(List<Vec2> corners) {
    private static final GeometryFactory JTS = new GeometryFactory();

    public static ConvexPolygon of(Collection<Vec2> points) {
        return new ConvexPolygon(Arrays.stream(around(points).getCoordinates())
                .map(corner -> new Vec2(corner.x, corner.y))
                .toList());
    }

    /** The point itself if it lies inside. */
    public Vec2 nearestTo(Vec2 point) {
        Coordinate nearest = DistanceOp.nearestPoints(around(corners), JTS.createPoint(coordinate(point)))[0];
        return new Vec2(nearest.x, nearest.y);
    }

    /** Zero inside. */
    public double distance(Vec2 point) {
        return nearestTo(point).distance(point);
    }

    public double distance(ConvexPolygon other) {
        return around(corners).distance(around(other.corners));
    }

    /** The rectangle of least area around it, which has a side along one of its own. */
    public FloorRect smallestRectangle() {
        return IntStream.range(0, corners.size())
                .mapToObj(i -> rectangleAlong(
                        new UprightPose(corners.get(i), 0, Vec2.EAST).facing(corners.get((i + 1) % corners.size()))))
                .min(comparingDouble(FloorRect::area))
                .orElseThrow();
    }

    public Vec2 centroid() {
        Coordinate centroid = around(corners).getCentroid().getCoordinate();
        return new Vec2(centroid.x, centroid.y);
    }

    private FloorRect rectangleAlong(UprightPose side) {
        DoubleSummaryStatistics ahead =
                corners.stream().map(side::toLocal).mapToDouble(Vec2::x).summaryStatistics();
        DoubleSummaryStatistics left =
                corners.stream().map(side::toLocal).mapToDouble(Vec2::y).summaryStatistics();
        return new FloorRect(
                side.moved((ahead.getMin() + ahead.getMax()) / 2, (left.getMin() + left.getMax()) / 2),
                ahead.getMax() - ahead.getMin(),
                left.getMax() - left.getMin());
    }

    private static Geometry around(Collection<Vec2> points) {
        return new ConvexHull(points.stream().map(ConvexPolygon::coordinate).toArray(Coordinate[]::new), JTS)
                .getConvexHull();
    }

    private static Coordinate coordinate(Vec2 point) {
        return new Coordinate(point.x(), point.y());
    }
}
