package io.github.stbench.core.gate;

import io.github.stbench.core.Text;

public enum GateMeasure {
    SCORE("score"),
    /** The score less that of an agent that always says unknown. */
    LEAD("lead over always-unknown"),
    CATASTROPHES("catastrophes"),
    /** Catastrophes among the answers that risked one. */
    CATASTROPHE_RATE("catastrophe rate");

    private final String label;

    GateMeasure(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    /** Whether less is better. */
    boolean countsHarm() {
        return this == CATASTROPHES || this == CATASTROPHE_RATE;
    }

    String show(double value) {
        return switch (this) {
            case SCORE, LEAD -> Text.signed(value, 3);
            case CATASTROPHES -> Text.fixed(value, value == Math.rint(value) ? 0 : 2);
            case CATASTROPHE_RATE -> Text.fixed(value, 3);
        };
    }
}
