package io.github.stbench.simulator.validity;

import io.github.stbench.core.LowerCaseEnum;

/** How strictly the gates are read. */
public enum GateStrictness implements LowerCaseEnum {
    /** By the means, and by the intervals of {@code knowable} and {@code separation}. */
    INTERVAL,
    /** By the means alone. */
    POINT,
    /** A shortcut fails only with its interval above zero, but then also on one length of case or one slice. */
    EVIDENCE
}
