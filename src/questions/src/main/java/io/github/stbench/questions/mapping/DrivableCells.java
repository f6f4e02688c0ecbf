package io.github.stbench.questions.mapping;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.GridDijkstra;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The cells on which the base is known to fit: seen free or driven over, and half a body from anything else. */
public final class DrivableCells {
    private static final double HALF_A_DIAGONAL = CellObservation.SIDE * Math.sqrt(0.5);

    private final double halfWidth;
    private final Set<GridCell> cells;

    public DrivableCells(SeenMap map, DrivenPath driven, RobotBody body) {
        halfWidth = body.width() / 2;
        Set<GridCell> open = new HashSet<>(driven.swept(halfWidth));
        map.cells().forEach(open::add);
        open.removeIf(
                cell -> map.latest(cell).filter(look -> !look.patch().isFree()).isPresent());
        cells = new HashSet<>(driven.swept(HALF_A_DIAGONAL));
        open.stream()
                .filter(cell -> underBodyAt(cell.centre(CellObservation.SIDE)).allMatch(open::contains))
                .forEach(cells::add);
    }

    /**
     * The length of the shortest route from any point to within {@code reach} of a target; empty if none is known. A
     * body that has stopped at a wall stands a little off these cells, so the route may start from any cell under it.
     */
    public Function<Vec2, Optional<Double>> distancesTo(Vec2 target, double reach) {
        List<GridCell> goals = cells.stream()
                .filter(cell -> cell.centre(CellObservation.SIDE).distance(target) <= reach)
                .toList();
        Map<GridCell, GridDijkstra.GridMove> ways = GridDijkstra.from(goals, this::mayStep, cell -> false);
        return point -> underBodyAt(point)
                .map(ways::get)
                .filter(Objects::nonNull)
                .map(way -> way.length() * CellObservation.SIDE
                        + way.cell().centre(CellObservation.SIDE).distance(point))
                .min(Comparator.naturalOrder());
    }

    /** No corner may be cut. */
    private boolean mayStep(GridCell from, GridCell to) {
        return cells.contains(to)
                && cells.contains(new GridCell(to.x(), from.y()))
                && cells.contains(new GridCell(from.x(), to.y()));
    }

    private Stream<GridCell> underBodyAt(Vec2 point) {
        return GridCell.around(
                        new FloorRect(new UprightPose(point, 0, Vec2.EAST), 2 * halfWidth, 2 * halfWidth),
                        CellObservation.SIDE)
                .filter(cell -> cell.centre(CellObservation.SIDE).distance(point) <= halfWidth);
    }
}
