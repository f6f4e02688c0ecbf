package io.github.stbench.questions.geometry;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A square of a grid laid over the floor, with a corner at the map's origin. */
public record GridCell(int x, int y) {

    public static GridCell at(Vec2 point, double side) {
        return new GridCell((int) Math.floor(point.x() / side), (int) Math.floor(point.y() / side));
    }

    /** Every cell of the upright box around a rectangle. */
    public static Stream<GridCell> around(FloorRect area, double side) {
        Vec2 reach = new Vec2(area.reach(Vec2.EAST), area.reach(Vec2.NORTH));
        GridCell low = at(area.centre().at().minus(reach), side);
        GridCell high = at(area.centre().at().plus(reach), side);
        return IntStream.rangeClosed(low.y, high.y)
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(low.x, high.x).mapToObj(column -> new GridCell(column, row)));
    }

    /** Itself and the eight around it. */
    public Stream<GridCell> neighbourhood() {
        return IntStream.range(0, 9).mapToObj(i -> new GridCell(x + i % 3 - 1, y + i / 3 - 1));
    }

    public Vec2 centre(double side) {
        return new Vec2((x + 0.5) * side, (y + 0.5) * side);
    }

    /** A record's own hash would give neighbouring rows the same values. */
    @Override
    public int hashCode() {
        return x * 7919 + y;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GridCell cell && cell.x == x && cell.y == y;
    }
}
