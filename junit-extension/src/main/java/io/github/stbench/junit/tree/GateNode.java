package io.github.stbench.junit.tree;

import io.github.stbench.core.BadInputException;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.config.Gates;
import java.util.List;

/** The test of one {@code @Gate}. */
public final class GateNode extends Member {
    static final String SEGMENT = "gate";

    private final Gate declared;

    /** Gates are numbered from 1, in the order they are declared. */
    GateNode(ClassNode owner, int number, Gate declared) {
        super(
                owner,
                owner.getUniqueId().append(SEGMENT, String.valueOf(number)),
                name(number),
                title(number, declared),
                List.of("gate"));
        this.declared = declared;
    }

    static String name(int number) {
        return SEGMENT + "_" + number;
    }

    public Gate declared() {
        return declared;
    }

    private static String title(int number, Gate declared) {
        try {
            return "gate " + number + ": " + Gates.of(declared).text();
        } catch (BadInputException failsWhenRun) {
            return "gate " + number;
        }
    }
}
