package io.github.stbench.episodes.drive;

import static java.util.Comparator.comparingDouble;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The controller's map, drawn from answers and bumps alone. It is a map of where the middle of the robot can be, since
 * the answers already allow for its body. The latest answer on a cell stands, unless the bumper has felt otherwise.
 */
final class AnswerBuiltMap {
    private static final double SIDE = 0.1;

    /** What ends a run is taken to be at least this wide, to each side. */
    private static final double BLOCKED_RADIUS = 0.2;

    /** It is likely to go on, as walls do, for this far. */
    private static final double SUSPECT_RADIUS = 0.5;

    /** What a cell is said to be, and what a metre of it costs. */
    private enum Ground {
        FREE(1),
        UNKNOWN(1),
        SUSPECT(8),
        BLOCKED(60),
        FELT(120);

        private final double toll;

        Ground(double toll) {
            this.toll = toll;
        }
    }

    private final Map<GridCell, Ground> cells = new HashMap<>();

    /** The way ahead of a pose is said to be clear for so many metres. */
    void clear(UprightPose from, double metres) {
        along(from.at(), from.moved(metres, 0).at()).forEach(cell -> mark(cell, Ground.FREE));
    }

    /** Something is said to be directly ahead of a pose. */
    void block(UprightPose stop) {
        obstacle(stop.moved(BLOCKED_RADIUS / 2, 0).at(), Ground.BLOCKED);
    }

    /** The robot ran into something here. */
    void bump(UprightPose stop) {
        obstacle(stop.moved(BLOCKED_RADIUS, 0).at(), Ground.FELT);
    }

    private void mark(GridCell cell, Ground ground) {
        cells.merge(cell, ground, (before, now) -> before == Ground.FELT ? before : now);
    }

    private void obstacle(Vec2 middle, Ground core) {
        var suspect = new FloorRect(UprightPose.of(middle.x(), middle.y(), 0), 2 * SUSPECT_RADIUS, 2 * SUSPECT_RADIUS);
        GridCell.around(suspect, SIDE).forEach(cell -> {
            double distance = cell.centre(SIDE).distance(middle);
            if (distance <= BLOCKED_RADIUS) {
                mark(cell, core);
            } else if (distance <= SUSPECT_RADIUS) {
                cells.putIfAbsent(cell, Ground.SUSPECT);
            }
        });
    }

    /** The farthest point of the cheapest way to the goal to which a straight line costs no more. */
    Vec2 aim(Vec2 here, Vec2 goal) {
        for (Way way = cheapestWay(here, goal); ; way = way.before) {
            Vec2 point = way.cell.centre(SIDE);
            double straight = here.distance(point)
                    * along(here, point).mapToDouble(this::toll).average().orElseThrow();
            if (way.before == null || way.before.before == null || straight <= way.cost + SIDE) {
                return point;
            }
        }
    }

    /** @param estimate of the whole way to the goal */
    private record Way(GridCell cell, @Nullable Way before, double cost, double estimate) {}

    /** By A*, over the eight neighbours of each cell. The map has no edge and no wall, so a way always exists. */
    private Way cheapestWay(Vec2 here, Vec2 goal) {
        GridCell last = GridCell.at(goal, SIDE);
        Map<GridCell, Double> cheapest = new HashMap<>();
        Queue<Way> frontier = new PriorityQueue<>(comparingDouble(Way::estimate));
        Way way = new Way(GridCell.at(here, SIDE), null, 0, 0);
        for (; !way.cell.equals(last); way = frontier.remove()) {
            for (int dx = -1; dx <= 1; dx++) {
                for (int dy = -1; dy <= 1; dy++) {
                    GridCell next = new GridCell(way.cell.x() + dx, way.cell.y() + dy);
                    double cost = way.cost + SIDE * Math.sqrt(dx * dx + dy * dy) * toll(next);
                    if (cost < cheapest.getOrDefault(next, Double.POSITIVE_INFINITY) - 1e-9) {
                        cheapest.put(next, cost);
                        frontier.add(new Way(
                                next, way, cost, cost + next.centre(SIDE).distance(goal)));
                    }
                }
            }
        }
        return way;
    }

    private double toll(GridCell cell) {
        return cells.getOrDefault(cell, Ground.UNKNOWN).toll;
    }

    private static Stream<GridCell> along(Vec2 from, Vec2 to) {
        int steps = (int) (2 * from.distance(to) / SIDE) + 1;
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> GridCell.at(from.towards(to, (double) step / steps), SIDE));
    }
}
