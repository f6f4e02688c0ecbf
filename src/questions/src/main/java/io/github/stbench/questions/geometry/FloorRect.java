package io.github.stbench.questions.geometry;

import io.github.stbench.questions.random.SeededRandom;
import java.util.List;
import java.util.stream.Stream;

/** A rectangle on the floor, {@code depth} long in the direction its centre faces. */
public record FloorRect(UprightPose centre, double depth, double width) {

    /** One side, seen from its middle and facing into the rectangle. */
    public record Side(UprightPose middle, double length) {}

    public static FloorRect spanning(double x0, double y0, double x1, double y1) {
        return new FloorRect(
                UprightPose.ORIGIN.moved((x0 + x1) / 2, (y0 + y1) / 2), Math.abs(x1 - x0), Math.abs(y1 - y0));
    }

    public static FloorRect ahead(UprightPose pose, double near, double far, double width) {
        return new FloorRect(pose.moved((near + far) / 2, 0), far - near, width);
    }

    public double area() {
        return depth * width;
    }

    public FloorRect atHeight(double z) {
        return new FloorRect(centre.atHeight(z), depth, width);
    }

    /** Uniform over the rectangle, and facing as its centre does. */
    public UprightPose randomPose(SeededRandom random) {
        return centre.moved(random.around(depth / 2), random.around(width / 2));
    }

    public FloorRect grown(double margin) {
        return new FloorRect(centre, depth + 2 * margin, width + 2 * margin);
    }

    public double distance(Vec2 point) {
        Vec2 local = centre.toLocal(point);
        return new Vec2(Math.max(0, Math.abs(local.x()) - depth / 2), Math.max(0, Math.abs(local.y()) - width / 2))
                .length();
    }

    public boolean contains(Vec2 point) {
        return distance(point) < 1e-9;
    }

    public boolean contains(FloorRect other) {
        return other.corners().stream().allMatch(this::contains);
    }

    /** Rectangles that only touch do not overlap. */
    public boolean overlaps(FloorRect other) {
        return !hasSideClearOf(other) && !other.hasSideClearOf(this);
    }

    /** How far the rectangle reaches from its centre along a unit vector. */
    public double reach(Vec2 direction) {
        Vec2 forward = centre.forward();
        return (depth * Math.abs(forward.dot(direction))
                        + width * Math.abs(forward.left().dot(direction)))
                / 2;
    }

    public List<Vec2> corners() {
        return Stream.of(
                        new Vec2(depth, width),
                        new Vec2(-depth, width),
                        new Vec2(-depth, -width),
                        new Vec2(depth, -width))
                .map(corner -> centre.toMap(corner.times(0.5)))
                .toList();
    }

    /** Front, left, back and right. */
    public List<Side> sides() {
        Vec2 forward = centre.forward();
        return List.of(
                side(forward, width),
                side(forward.left(), depth),
                side(forward.times(-1), width),
                side(forward.left().times(-1), depth));
    }

    private Side side(Vec2 outward, double length) {
        return new Side(new UprightPose(centre.at().plus(outward.times(reach(outward))), 0, outward.times(-1)), length);
    }

    private boolean hasSideClearOf(FloorRect other) {
        Vec2 offset = centre.toLocal(other.centre.at());
        return Math.abs(offset.x()) > depth / 2 + other.reach(centre.forward()) - 1e-9
                || Math.abs(offset.y())
                        > width / 2 + other.reach(centre.forward().left()) - 1e-9;
    }
}
