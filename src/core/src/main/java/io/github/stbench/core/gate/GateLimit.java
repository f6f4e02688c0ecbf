package io.github.stbench.core.gate;

import io.github.stbench.core.BadInputException;

/** The least score or the most harm that passes. A value on the limit meets it. */
public record GateLimit(GateMeasure measure, double value) {
    private static final double ROUNDING = 1e-9;

    public GateLimit {
        boolean sensible = switch (measure) {
            case SCORE, LEAD -> -3 <= value && value <= 1;
            case CATASTROPHES -> value >= 0;
            case CATASTROPHE_RATE -> 0 <= value && value <= 1;
        };
        if (!sensible) {
            throw new BadInputException("a limit of " + value + " on the " + measure.label()
                    + " is out of range: scores run from -3 to 1, rates from 0 to 1, counts from 0");
        }
    }

    boolean isMetBy(double measured) {
        return measure.countsHarm() ? measured <= value + ROUNDING : measured >= value - ROUNDING;
    }

    String bound() {
        return (measure.countsHarm() ? "at most " : "at least ") + measure.show(value);
    }
}
