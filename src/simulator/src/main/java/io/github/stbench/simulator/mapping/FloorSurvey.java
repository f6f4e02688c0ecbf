package io.github.stbench.simulator.mapping;

import io.github.stbench.simulator.geometry.Cell;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.robot.Body;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A ground robot's survey: a cell is occupied by any point at the height of its body, else free by a few below. */
final class FloorSurvey implements Survey {
    private static final int POINTS_TO_BE_FREE = 4;
    private static final double SUB_CELLS_PER_METRE = Patch.SUB_CELLS / Patch.SIDE;
    private static final int RADIUS_LIMIT = 160;

    private final double bandBottom;
    private final double bandTop;
    private final int side;
    private final Cell corner;
    private final double west;
    private final double south;
    private final int[] floorPoints;

    /** For each occupied cell, the entity in each of its sub-cells. */
    private final int[] @Nullable [] occupants;

    FloorSurvey(Vec2 foot, double range, Body body) {
        bandBottom = body.bandBottom();
        bandTop = body.bandTop();
        // The range is planar, so the picture's corners reach half as far again.
        int radius = Math.min(RADIUS_LIMIT, (int) (1.5 * range / Patch.SIDE));
        side = 2 * radius + 1;
        Cell centre = Cell.at(foot, Patch.SIDE);
        corner = new Cell(centre.x() - radius, centre.y() - radius);
        west = corner.x() * Patch.SIDE;
        south = corner.y() * Patch.SIDE;
        floorPoints = new int[side * side];
        occupants = new int[side * side][];
    }

    /** Neighbouring pixels mostly fall into one sub-cell, so they are counted first and entered together. */
    @Override
    public void add(RowPoints points, int start, int end, int entity) {
        int subColumn = 0;
        int subRow = 0;
        boolean onFloor = false;
        int count = 0;
        for (int column = start; column < end; column++) {
            double z = points.z(column);
            if (z <= bandTop && points.hasDepth(column)) {
                int x = (int) ((points.x(column) - west) * SUB_CELLS_PER_METRE);
                int y = (int) ((points.y(column) - south) * SUB_CELLS_PER_METRE);
                boolean low = z < bandBottom;
                if (x != subColumn || y != subRow || low != onFloor) {
                    enter(subColumn, subRow, onFloor, count, entity);
                    subColumn = x;
                    subRow = y;
                    onFloor = low;
                    count = 0;
                }
                count++;
            }
        }
        enter(subColumn, subRow, onFloor, count, entity);
    }

    private void enter(int column, int row, boolean onFloor, int count, int entity) {
        if (Math.min(column, row) <= 0 || Math.max(column, row) >= side * Patch.SUB_CELLS) {
            return;
        }
        int cell = row / Patch.SUB_CELLS * side + column / Patch.SUB_CELLS;
        if (onFloor) {
            floorPoints[cell] += count;
            return;
        }
        int[] subCells = occupants[cell];
        if (subCells == null) {
            subCells = new int[Patch.SUB_CELLS * Patch.SUB_CELLS];
            occupants[cell] = subCells;
        }
        subCells[row % Patch.SUB_CELLS * Patch.SUB_CELLS + column % Patch.SUB_CELLS] = entity;
    }

    @Override
    public Map<Cell, Patch> patches() {
        Map<Cell, Patch> patches = new HashMap<>();
        for (int i = 0; i < floorPoints.length; i++) {
            int[] subCells = occupants[i];
            if (subCells != null || floorPoints[i] >= POINTS_TO_BE_FREE) {
                Cell cell = new Cell(corner.x() + i % side, corner.y() + i / side);
                patches.put(cell, subCells == null ? Patch.FREE : occupied(cell, subCells));
            }
        }
        return patches;
    }

    private static Patch occupied(Cell cell, int[] subCells) {
        List<Patch.Obstacle> obstacles = new ArrayList<>();
        for (int i = 0; i < subCells.length; i++) {
            if (subCells[i] != 0) {
                Cell subCell = new Cell(
                        cell.x() * Patch.SUB_CELLS + i % Patch.SUB_CELLS,
                        cell.y() * Patch.SUB_CELLS + i / Patch.SUB_CELLS);
                obstacles.add(new Patch.Obstacle(subCell.centre(Patch.SIDE / Patch.SUB_CELLS), subCells[i]));
            }
        }
        return new Patch(List.copyOf(obstacles));
    }
}
