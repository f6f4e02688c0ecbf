package io.github.stbench.simulator.mapping;

import static java.util.Objects.requireNonNull;

import io.github.stbench.simulator.geometry.Cell;
import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Rect;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.robot.Body;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The cells on which the base is known to fit: seen free or driven over, and half a body from anything else. */
public final class Walkable {
    private static final double HALF_A_DIAGONAL = Patch.SIDE * Math.sqrt(0.5);

    private final double halfWidth;
    private final Set<Cell> cells;

    public Walkable(SeenMap map, Trail driven, Body body) {
        halfWidth = body.width() / 2;
        Set<Cell> open = new HashSet<>(driven.swept(halfWidth));
        map.cells().forEach(open::add);
        open.removeIf(
                cell -> map.latest(cell).filter(look -> !look.patch().isFree()).isPresent());
        cells = new HashSet<>(driven.swept(HALF_A_DIAGONAL));
        open.stream()
                .filter(cell -> underBodyAt(cell.centre(Patch.SIDE)).allMatch(open::contains))
                .forEach(cells::add);
    }

    /**
     * The length of the shortest route from any point to within {@code reach} of a target; empty if none is known. A
     * body that has stopped at a wall stands a little off these cells, so the route may start from any cell under it.
     */
    public Function<Vec2, Optional<Double>> distancesTo(Vec2 target, double reach) {
        Map<Cell, Double> distances =
                spreadFrom(cells.stream().filter(cell -> cell.centre(Patch.SIDE).distance(target) <= reach));
        return point -> underBodyAt(point)
                .filter(distances::containsKey)
                .map(cell -> requireNonNull(distances.get(cell))
                        + cell.centre(Patch.SIDE).distance(point))
                .min(Comparator.naturalOrder());
    }

    /** Dijkstra's search over eight neighbours, cutting no corner. */
    private Map<Cell, Double> spreadFrom(Stream<Cell> goals) {
        record Step(Cell cell, double distance) {}
        Map<Cell, Double> distances = new HashMap<>();
        Queue<Step> frontier = new PriorityQueue<>(Comparator.comparingDouble(Step::distance));
        goals.forEach(goal -> frontier.add(new Step(goal, 0)));
        while (!frontier.isEmpty()) {
            Step step = frontier.remove();
            if (distances.putIfAbsent(step.cell, step.distance) != null) {
                continue;
            }
            for (int dx = -1; dx <= 1; dx++) {
                for (int dy = -1; dy <= 1; dy++) {
                    Cell next = new Cell(step.cell.x() + dx, step.cell.y() + dy);
                    if (!distances.containsKey(next)
                            && cells.contains(next)
                            && cells.contains(new Cell(next.x(), step.cell.y()))
                            && cells.contains(new Cell(step.cell.x(), next.y()))) {
                        frontier.add(new Step(next, step.distance + Patch.SIDE * Math.sqrt(dx * dx + dy * dy)));
                    }
                }
            }
        }
        return distances;
    }

    private Stream<Cell> underBodyAt(Vec2 point) {
        return Cell.around(new Rect(new Pose(point, 0, Vec2.EAST), 2 * halfWidth, 2 * halfWidth), Patch.SIDE)
                .filter(cell -> cell.centre(Patch.SIDE).distance(point) <= halfWidth);
    }
}
