package io.github.stbench.questions.mapping;

import io.github.stbench.questions.geometry.Vec2;
import java.util.List;

/**
 * What one frame showed of one cell of the floor.
 *
 * @param obstacles one for each sub-cell that holds something a robot would hit; none if the cell is free
 */
public record CellObservation(List<OccupiedCell> obstacles) {
    public static final double SIDE = 0.1;
    public static final int SUB_CELLS = 5;
    public static final CellObservation FREE = new CellObservation(List.of());

    /** The centre of a sub-cell, and the id of a thing in it. */
    public record OccupiedCell(Vec2 at, int entity) {
        /** Stands for the id where only depth is known. */
        public static final int ANONYMOUS = -1;
    }

    public boolean isFree() {
        return obstacles.isEmpty();
    }
}
