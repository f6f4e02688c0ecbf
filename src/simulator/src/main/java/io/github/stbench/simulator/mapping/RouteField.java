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
import java.util.stream.Stream;

/** How far it is to a goal from each cell on which the base is known to fit. */
public final class RouteField {
    private static final double HALF_A_DIAGONAL = Patch.SIDE * Math.sqrt(0.5);

    private final Body body;
    private final Set<Cell> walkable;
    private final Map<Cell, Double> distances = new HashMap<>();

    /** The goal is any cell within {@code reach} of {@code target}. */
    public RouteField(SeenMap map, Trail driven, Body body, Vec2 target, double reach) {
        this.body = body;
        Set<Cell> open = new HashSet<>(driven.swept(body.width() / 2));
        map.cells().forEach(open::add);
        open.removeIf(
                cell -> map.latest(cell).filter(look -> !look.patch().isFree()).isPresent());
        walkable = new HashSet<>(driven.swept(HALF_A_DIAGONAL));
        open.stream()
                .filter(cell -> near(cell.centre(Patch.SIDE), body.width() / 2).allMatch(open::contains))
                .forEach(walkable::add);
        spreadFrom(walkable.stream().filter(cell -> cell.centre(Patch.SIDE).distance(target) <= reach));
    }

    /** Empty if there is no known route. A body that has stopped at a wall stands a little off the field. */
    public Optional<Double> distanceFrom(Vec2 point) {
        return near(point, body.width() / 2)
                .filter(distances::containsKey)
                .map(cell -> requireNonNull(distances.get(cell))
                        + cell.centre(Patch.SIDE).distance(point))
                .min(Comparator.naturalOrder());
    }

    /** Dijkstra's search over eight neighbours, cutting no corner. */
    private void spreadFrom(Stream<Cell> goals) {
        record Step(Cell cell, double distance) {}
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
                            && walkable.contains(next)
                            && walkable.contains(new Cell(next.x(), step.cell.y()))
                            && walkable.contains(new Cell(step.cell.x(), next.y()))) {
                        frontier.add(new Step(next, step.distance + Patch.SIDE * Math.sqrt(dx * dx + dy * dy)));
                    }
                }
            }
        }
    }

    private static Stream<Cell> near(Vec2 point, double radius) {
        return Cell.around(new Rect(new Pose(point, 0, Vec2.EAST), 2 * radius, 2 * radius), Patch.SIDE)
                .filter(cell -> cell.centre(Patch.SIDE).distance(point) <= radius);
    }
}
