package io.github.stbench.questions.mapping;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a run of frames showed of each cell. The latest of them to observe a cell decides its state. */
public final class SeenMap {
    /** A cell as frame {@code k} showed it. */
    public record Look(int k, CellObservation patch) {}

    private final Map<GridCell, List<Look>> history;
    private final int first;
    private final int last;

    private SeenMap(Map<GridCell, List<Look>> history, int first, int last) {
        this.history = history;
        this.first = first;
        this.last = last;
    }

    /** From the surveys of consecutive frames, of which the first has the number {@code first}. */
    public static SeenMap of(int first, List<Map<GridCell, CellObservation>> surveys) {
        Map<GridCell, List<Look>> history = new HashMap<>();
        for (int i = 0; i < surveys.size(); i++) {
            int k = first + i;
            surveys.get(i)
                    .forEach((cell, patch) -> history.computeIfAbsent(cell, fresh -> new ArrayList<>())
                            .add(new Look(k, patch)));
        }
        return new SeenMap(history, first, first + surveys.size() - 1);
    }

    /** As if only these frames, both included, had been seen. */
    public SeenMap between(int from, int to) {
        return new SeenMap(history, Math.max(first, from), Math.min(last, to));
    }

    public Optional<Look> latest(GridCell cell) {
        List<Look> all = history.getOrDefault(cell, List.of());
        int soFar = countBefore(last + 1, all);
        return soFar > 0 && all.get(soFar - 1).k >= first ? Optional.of(all.get(soFar - 1)) : Optional.empty();
    }

    /** Where the latest looks found something, in an area and a little around it. */
    public Stream<Vec2> obstaclesAround(FloorRect area) {
        return GridCell.around(area, CellObservation.SIDE)
                .flatMap(cell -> latest(cell).stream())
                .flatMap(look -> look.patch().obstacles().stream())
                .map(CellObservation.OccupiedCell::at);
    }

    /** Oldest first. */
    public List<Look> looks(GridCell cell) {
        List<Look> all = history.getOrDefault(cell, List.of());
        return all.subList(countBefore(first, all), countBefore(last + 1, all));
    }

    /** The cells that have been observed, in no particular order. */
    Stream<GridCell> cells() {
        return history.keySet().stream().filter(cell -> latest(cell).isPresent());
    }

    /** A plain loop, since trying all headings looks up some hundred thousand cells. */
    private static int countBefore(int k, List<Look> looks) {
        int low = 0;
        for (int high = looks.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (looks.get(middle).k < k) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
