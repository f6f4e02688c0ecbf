package io.github.stbench.simulator.validity;

import io.github.stbench.core.LowerCaseEnum;
import java.util.Arrays;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What one gate found for one family on one job.
 *
 * @param system the agent whose figure it is
 * @param failures why it fails, under each reading in which it does
 */
public record GateFinding(
        ValidityGate gate, String system, MeanWithInterval figure, SortedMap<GateStrictness, String> failures) {
    /** What must hold for a score to mean anything. */
    public enum ValidityGate implements LowerCaseEnum {
        /** The perfect reader gets it right. */
        CEILING,
        /** The reader gets it right without being told which detection is which thing. */
        KNOWABLE,
        /** The present frame answers the questions of the now column. */
        NOW_IN_VIEW,
        /** The present frame does not answer those of the memory column. */
        MEMORY_NEEDED,
        /** A reader that forgets loses much, on a family that is meant to defeat it. */
        HISTORY_NEEDED,
        /** No shortcut beats always-unknown by much. */
        SHORTCUTS,
        /** The reader beats every shortcut by far. */
        SEPARATION,
        /** No single answer beats always-unknown. */
        BALANCE,
        /** The words do not give an unknown gold away. */
        WORDING,
        /** No learning shortcut scores so low that it must be broken. */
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

    static GateFinding passing(ValidityGate gate, String system, MeanWithInterval figure) {
        return new GateFinding(gate, system, figure, Collections.emptySortedMap());
    }

    /** Fails under the given readings, or under all if none is given, when the condition holds. */
    GateFinding failingIf(boolean condition, String why, GateStrictness... readings) {
        SortedMap<GateStrictness, String> all = new TreeMap<>(failures);
        if (condition) {
            Arrays.stream(readings.length == 0 ? GateStrictness.values() : readings)
                    .forEach(reading -> all.putIfAbsent(reading, why));
        }
        return new GateFinding(gate, system, figure, Collections.unmodifiableSortedMap(all));
    }
}
