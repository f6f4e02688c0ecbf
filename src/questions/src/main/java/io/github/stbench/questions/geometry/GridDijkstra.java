package io.github.stbench.questions.geometry;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Dijkstra's search over the eight neighbours of each cell of a grid. */
public final class GridDijkstra {
    /**
     * The end of a shortest way.
     *
     * @param previous the cell itself, if the way starts there
     * @param length in sides of a cell
     */
    public record GridMove(GridCell cell, GridCell previous, double length) implements Comparable<GridMove> {
        /** Ties go by the cells, so that the order of the starts decides nothing. */
        @Override
        public int compareTo(GridMove other) {
            if (length != other.length) {
                return Double.compare(length, other.length);
            }
            return cell.equals(other.cell)
                    ? Integer.compare(previous.hashCode(), other.previous.hashCode())
                    : Integer.compare(cell.hashCode(), other.cell.hashCode());
        }

        private boolean beats(@Nullable GridMove known) {
            return known == null || compareTo(known) < 0;
        }
    }

    private GridDijkstra() {}

    /** The way to each cell that can be reached. If it stops early, only ways no longer than the last are shortest. */
    public static Map<GridCell, GridMove> from(
            Collection<GridCell> starts, BiPredicate<GridCell, GridCell> mayStep, Predicate<GridCell> isLast) {
        Map<GridCell, GridMove> best = new HashMap<>();
        starts.forEach(start -> best.put(start, new GridMove(start, start, 0)));
        Queue<GridMove> frontier = new PriorityQueue<>(best.values());
        for (GridMove step = frontier.poll(); step != null && !isLast.test(step.cell); step = frontier.poll()) {
            for (int dx = -1; dx <= 1; dx++) {
                for (int dy = -1; dy <= 1; dy++) {
                    GridCell cell = new GridCell(step.cell.x() + dx, step.cell.y() + dy);
                    GridMove next = new GridMove(cell, step.cell, step.length + Math.sqrt(dx * dx + dy * dy));
                    if (!cell.equals(step.cell) && next.beats(best.get(cell)) && mayStep.test(step.cell, cell)) {
                        best.put(cell, next);
                        frontier.add(next);
                    }
                }
            }
        }
        return best;
    }
}
