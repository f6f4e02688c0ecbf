package io.github.stbench.junit.tree;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.gate.ScoreGate;
import io.github.stbench.core.testengine.ClassChildNode;
import io.github.stbench.junit.config.GateAnnotationReader;
import java.util.List;
import java.util.Optional;

/** The test of one {@code @Gate}. */
public final class GateNode extends ClassChildNode {
    static final String SEGMENT = "gate";

    private final io.github.stbench.junit.Gate declared;

    /** Gates are numbered from 1, in the order they are declared. */
    GateNode(BenchmarkClassNode owner, int number, io.github.stbench.junit.Gate declared) {
        super(
                owner,
                owner.getUniqueId().append(SEGMENT, String.valueOf(number)),
                name(number),
                "gate " + number
                        + ifValid(declared).map(gate -> ": " + gate.text()).orElse(""),
                List.of("gate"));
        this.declared = declared;
    }

    static String name(int number) {
        return SEGMENT + "_" + number;
    }

    /** The gate, or a {@link BadInputException} if it is declared wrongly. */
    public ScoreGate gate() {
        return GateAnnotationReader.of(declared);
    }

    /** The same, for whoever must leave that failure to the test. */
    public Optional<ScoreGate> ifValid() {
        return ifValid(declared);
    }

    private static Optional<ScoreGate> ifValid(io.github.stbench.junit.Gate declared) {
        try {
            return Optional.of(GateAnnotationReader.of(declared));
        } catch (BadInputException failsWhenJudged) {
            return Optional.empty();
        }
    }
}
