package io.github.stbench.simulator.validity;

import io.github.stbench.core.Word;
import java.util.Arrays;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What one gate found for one family on one job.
 *
 * @param system the one whose figure it is
 * @param failures why it fails, under each reading in which it does
 */
public record Finding(Gate gate, String system, Figure figure, SortedMap<Reading, String> failures) {
    /** What must hold for a score to mean anything. */
    public enum Gate implements Word {
        /** The perfect reader gets it right. */
        CEILING,
        /** It does so without being told which detection is which thing. */
        KNOWABLE,
        /** The present frame answers the questions of the now column. */
        NOW_IN_VIEW,
        /** It does not answer those of the memory column. */
        MEMORY_NEEDED,
        /** No shortcut beats always-unknown by much. */
        SHORTCUTS,
        /** The reader beats every shortcut by far. */
        SEPARATION,
        /** No single answer beats always-unknown. */
        BALANCE,
        /** The words do not give an unknown gold away. */
        WORDING,
        /** No learning shortcut does so badly that its failure proves nothing. */
        INSTRUMENTS;

        /** How a line about its failure starts. */
        String alarm() {
            return switch (this) {
                case BALANCE -> "BALANCE FAIL";
                case INSTRUMENTS, NOW_IN_VIEW -> "BROKEN";
                default -> "FAIL";
            };
        }
    }

    static Finding passing(Gate gate, String system, Figure figure) {
        return new Finding(gate, system, figure, Collections.emptySortedMap());
    }

    /** Fails under the given readings, or under all if none is given, when the condition holds. */
    Finding failingIf(boolean condition, String why, Reading... readings) {
        SortedMap<Reading, String> all = new TreeMap<>(failures);
        if (condition) {
            Arrays.stream(readings.length == 0 ? Reading.values() : readings)
                    .forEach(reading -> all.putIfAbsent(reading, why));
        }
        return new Finding(gate, system, figure, Collections.unmodifiableSortedMap(all));
    }
}
