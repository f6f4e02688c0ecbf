package io.github.stbench.questions.geometry;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A square of a grid laid over the floor, with a corner at the map's origin. */
public record Cell(int x, int y) {

    public static Cell at(Vec2 point, double side) {
        return new Cell((int) Math.floor(point.x() / side), (int) Math.floor(point.y() / side));
    }

    /** Every cell of the upright box around a rectangle. */
    public static Stream<Cell> around(Rect area, double side) {
        Vec2 reach = new Vec2(area.reach(Vec2.EAST), area.reach(Vec2.NORTH));
        Cell low = at(area.centre().at().minus(reach), side);
        Cell high = at(area.centre().at().plus(reach), side);
        return IntStream.rangeClosed(low.y, high.y)
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(low.x, high.x).mapToObj(column -> new Cell(column, row)));
    }

    /** Itself and the eight around it. */
    public Stream<Cell> neighbourhood() {
        return IntStream.range(0, 9).mapToObj(i -> new Cell(x + i % 3 - 1, y + i / 3 - 1));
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
        return other instanceof Cell cell && cell.x == x && cell.y == y;
    }
}
