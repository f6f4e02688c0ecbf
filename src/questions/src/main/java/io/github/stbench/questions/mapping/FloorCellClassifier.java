package io.github.stbench.questions.mapping;

import io.github.stbench.Vector3;
import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.robot.MountedCamera;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A ground robot's survey: a cell is occupied by any point at the height of its body, else free by a few below. */
final class FloorCellClassifier implements DepthClassifier {
    private static final int POINTS_TO_BE_FREE = 4;
    private static final double SUB_CELLS_PER_METRE = CellObservation.SUB_CELLS / CellObservation.SIDE;
    private static final int RADIUS_LIMIT = 160;
    /** More than the sub-cells along a side. */
    private static final double RADIX = 2048;

    private static final Vector3 EAST = Vec2.EAST.atHeight(0);
    private static final Vector3 NORTH = Vec2.NORTH.atHeight(0);

    private final double bandBottom;
    private final double bandTop;
    private final int side;
    private final GridCell corner;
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

    FloorCellClassifier(Vec2 foot, MountedCamera camera, RobotBody body) {
        bandBottom = body.bandBottom();
        bandTop = body.bandTop();
        // The range is planar, so the picture's corners reach half as far again.
        int radius = Math.min(RADIUS_LIMIT, (int) (1.5 * camera.depth().far() / CellObservation.SIDE));
        side = 2 * radius + 1;
        GridCell centre = GridCell.at(foot, CellObservation.SIDE);
        corner = new GridCell(centre.x() - radius, centre.y() - radius);
        west = corner.x() * CellObservation.SIDE;
        south = corner.y() * CellObservation.SIDE;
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
    public void add(DepthRowPoints points, int start, int end, int entity) {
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
    private void locate(DepthRowPoints points, int start, int end, int entity) {
        points.layers(bandBottom, bandTop - bandBottom, start, end, squares);
        for (int i = start; i < end; i++) {
            scales[i] = SUB_CELLS_PER_METRE / (1 + (CellObservation.SUB_CELLS - 1) * Math.abs(squares[i]));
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
    private boolean enter(DepthRowPoints points, int pixel, int entity) {
        int column = (int) ((points.x(pixel) - west) * SUB_CELLS_PER_METRE);
        int row = (int) ((points.y(pixel) - south) * SUB_CELLS_PER_METRE);
        if (points.z(pixel) > bandTop) {
            return true;
        }
        if (Math.min(column, row) <= 0 || Math.max(column, row) >= side * CellObservation.SUB_CELLS) {
            return false;
        }
        int cell = row / CellObservation.SUB_CELLS * side + column / CellObservation.SUB_CELLS;
        if (points.z(pixel) < bandBottom) {
            if (floorPoints[cell] < POINTS_TO_BE_FREE && ++floorPoints[cell] == POINTS_TO_BE_FREE) {
                observed.add(cell);
            }
            return floorPoints[cell] == POINTS_TO_BE_FREE;
        }
        int[] subCells = occupants[cell];
        if (subCells == null) {
            subCells = new int[CellObservation.SUB_CELLS * CellObservation.SUB_CELLS];
            occupants[cell] = subCells;
            observed.add(cell);
        }
        subCells[row % CellObservation.SUB_CELLS * CellObservation.SUB_CELLS + column % CellObservation.SUB_CELLS] =
                entity;
        return true;
    }

    @Override
    public Map<GridCell, CellObservation> patches() {
        Map<GridCell, CellObservation> patches = new HashMap<>(2 * observed.size());
        for (int i : observed) {
            int[] subCells = occupants[i];
            GridCell cell = new GridCell(corner.x() + i % side, corner.y() + i / side);
            patches.put(cell, subCells == null ? CellObservation.FREE : occupied(cell, subCells));
        }
        return patches;
    }

    private static CellObservation occupied(GridCell cell, int[] subCells) {
        List<CellObservation.OccupiedCell> obstacles = new ArrayList<>();
        for (int i = 0; i < subCells.length; i++) {
            if (subCells[i] != 0) {
                GridCell subCell = new GridCell(
                        cell.x() * CellObservation.SUB_CELLS + i % CellObservation.SUB_CELLS,
                        cell.y() * CellObservation.SUB_CELLS + i / CellObservation.SUB_CELLS);
                obstacles.add(new CellObservation.OccupiedCell(
                        subCell.centre(CellObservation.SIDE / CellObservation.SUB_CELLS), subCells[i]));
            }
        }
        return new CellObservation(List.copyOf(obstacles));
    }
}
