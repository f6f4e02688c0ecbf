package io.github.stbench.questions.mapping;

import io.github.stbench.Vector3;
import io.github.stbench.core.robot.Body;
import io.github.stbench.questions.geometry.Cell;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.robot.Camera;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A ground robot's survey: a cell is occupied by any point at the height of its body, else free by a few below. */
final class FloorSurvey implements Survey {
    private static final int POINTS_TO_BE_FREE = 4;
    private static final double SUB_CELLS_PER_METRE = Patch.SUB_CELLS / Patch.SIDE;
    private static final int RADIUS_LIMIT = 160;
    /** More than the sub-cells along a side. */
    private static final double RADIX = 2048;

    private static final Vector3 EAST = Vec2.EAST.atHeight(0);
    private static final Vector3 NORTH = Vec2.NORTH.atHeight(0);

    private final double bandBottom;
    private final double bandTop;
    private final int side;
    private final Cell corner;
    private final double west;
    private final double south;
    private final List<Integer> observed = new ArrayList<>();
    private final byte[] floorPoints;

    /** For each occupied cell, the entity in each of its sub-cells. */
    private final int[] @Nullable [] occupants;

    private final double[] scales;
    private final double[] coordinates;
    private final double[] squares;
    /** For each column of the picture, the last square that it settled. */
    private final double[] settled;

    FloorSurvey(Vec2 foot, Camera camera, Body body) {
        bandBottom = body.bandBottom();
        bandTop = body.bandTop();
        // The range is planar, so the picture's corners reach half as far again.
        int radius = Math.min(RADIUS_LIMIT, (int) (1.5 * camera.depth().far() / Patch.SIDE));
        side = 2 * radius + 1;
        Cell centre = Cell.at(foot, Patch.SIDE);
        corner = new Cell(centre.x() - radius, centre.y() - radius);
        west = corner.x() * Patch.SIDE;
        south = corner.y() * Patch.SIDE;
        floorPoints = new byte[side * side];
        occupants = new int[side * side][];
        scales = new double[camera.lens().width()];
        coordinates = new double[scales.length];
        squares = new double[scales.length];
        settled = new double[scales.length];
        Arrays.fill(settled, Double.NaN);
    }

    /** A pixel mostly falls where the one above it did, and if that has settled the matter, it can be passed over. */
    @Override
    public void add(RowPoints points, int start, int end, int entity) {
        int first = points.firstBetween(Double.NEGATIVE_INFINITY, bandTop, start, end);
        locate(points, first, end, entity);
        for (int column = firstUnsettled(first, end); column < end; column = firstUnsettled(column + 1, end)) {
            if (points.hasDepth(column) && enter(points, column, entity)) {
                settled[column] = squares[column];
            }
        }
    }

    private int firstUnsettled(int start, int end) {
        for (int column = start; column < end; column++) {
            if (squares[column] != settled[column]) {
                return column;
            }
        }
        return end;
    }

    /** Numbers each pixel by its entity, layer and square: a sub-cell in the band, else a cell or more. Vectorised. */
    private void locate(RowPoints points, int start, int end, int entity) {
        points.layers(bandBottom, bandTop - bandBottom, start, end, squares);
        for (int i = start; i < end; i++) {
            scales[i] = SUB_CELLS_PER_METRE / (1 + (Patch.SUB_CELLS - 1) * Math.abs(squares[i]));
        }
        points.along(EAST, start, end, coordinates);
        addDigit(0, start, end);
        points.along(NORTH, start, end, coordinates);
        addDigit(entity * RADIX * RADIX * RADIX, start, end);
    }

    private void addDigit(double extra, int start, int end) {
        for (int i = start; i < end; i++) {
            squares[i] = squares[i] * RADIX + Math.floor(coordinates[i] * scales[i]) + extra;
        }
    }

    /** Returns whether more points in the same square could change nothing. */
    private boolean enter(RowPoints points, int pixel, int entity) {
        int column = (int) ((points.x(pixel) - west) * SUB_CELLS_PER_METRE);
        int row = (int) ((points.y(pixel) - south) * SUB_CELLS_PER_METRE);
        if (points.z(pixel) > bandTop) {
            return true;
        }
        if (Math.min(column, row) <= 0 || Math.max(column, row) >= side * Patch.SUB_CELLS) {
            return false;
        }
        int cell = row / Patch.SUB_CELLS * side + column / Patch.SUB_CELLS;
        if (points.z(pixel) < bandBottom) {
            if (floorPoints[cell] < POINTS_TO_BE_FREE && ++floorPoints[cell] == POINTS_TO_BE_FREE) {
                observed.add(cell);
            }
            return floorPoints[cell] == POINTS_TO_BE_FREE;
        }
        int[] subCells = occupants[cell];
        if (subCells == null) {
            subCells = new int[Patch.SUB_CELLS * Patch.SUB_CELLS];
            occupants[cell] = subCells;
            observed.add(cell);
        }
        subCells[row % Patch.SUB_CELLS * Patch.SUB_CELLS + column % Patch.SUB_CELLS] = entity;
        return true;
    }

    @Override
    public Map<Cell, Patch> patches() {
        Map<Cell, Patch> patches = new HashMap<>(2 * observed.size());
        for (int i : observed) {
            int[] subCells = occupants[i];
            Cell cell = new Cell(corner.x() + i % side, corner.y() + i / side);
            patches.put(cell, subCells == null ? Patch.FREE : occupied(cell, subCells));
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
