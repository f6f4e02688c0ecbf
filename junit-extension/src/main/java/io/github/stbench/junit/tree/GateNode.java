package io.github.stbench.junit.tree;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.gate.ScoreGate;
import io.github.stbench.core.testengine.ClassChildNode;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.config.GateAnnotationReader;
import java.util.List;
import java.util.Optional;

public final class GateNode extends ClassChildNode {
    static final String SEGMENT = "gate";

    private final Gate declared;

    /** Gates are numbered from 1, in the order they are declared. */
    GateNode(BenchmarkClassNode owner, int number, Gate declared) {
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

    /** The same, but empty if it is declared wrongly, which only the test itself is to report. */
    public Optional<ScoreGate> ifValid() {
        return ifValid(declared);
    }

    private static Optional<ScoreGate> ifValid(Gate declared) {
        try {
            return Optional.of(GateAnnotationReader.of(declared));
        } catch (BadInputException failsWhenJudged) {
            return Optional.empty();
        }
    }
}
