package io.github.stbench.questions.mapping;

import io.github.stbench.questions.geometry.GridCell;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Lets the surveys of a shift share their equal obstacles. Every frame sees the same walls, and their copies would be half of all that is kept. Thread-safe. */
public final class ObstacleInterner {
    private final Map<CellObservation.OccupiedCell, CellObservation.OccupiedCell> known = new ConcurrentHashMap<>();

    public Map<GridCell, CellObservation> shared(Map<GridCell, CellObservation> survey) {
        Map<GridCell, CellObservation> same = new HashMap<>(survey);
        same.replaceAll((cell, seen) -> seen.isFree()
                ? seen
                : new CellObservation(seen.obstacles().stream()
                        .map(obstacle -> known.computeIfAbsent(obstacle, first -> first))
                        .toList()));
        return same;
    }
}
