package io.github.stbench.questions.mapping;

import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A drone's survey: one point a cell, from a slice of the air that nothing but buildings reaches. */
public final class WallCellClassifier implements DepthClassifier {
    /** Above lamps and trees. */
    public static final double BOTTOM = 8.35;

    public static final double TOP = BOTTOM + 1;

    private final Map<GridCell, CellObservation> patches = new HashMap<>();

    WallCellClassifier() {}

    @Override
    public void add(DepthRowPoints points, int start, int end, int entity) {
        points.forEachBetween(BOTTOM, TOP, start, end, column -> {
            Vec2 at = new Vec2(points.x(column), points.y(column));
            patches.computeIfAbsent(
                    GridCell.at(at, CellObservation.SIDE),
                    cell -> new CellObservation(List.of(new CellObservation.OccupiedCell(at, entity))));
        });
    }

    @Override
    public Map<GridCell, CellObservation> patches() {
        return patches;
    }
}
