package io.github.stbench.simulator.validity;

import io.github.stbench.core.LowerCaseEnum;

/** How strictly the gates are read. */
public enum GateStrictness implements LowerCaseEnum {
    /** By the means, and by the intervals of {@code knowable} and {@code separation}. */
    INTERVAL,
    /** By the means alone. */
    POINT,
    /** A lead fails only if chance cannot explain it among all that were compared, but then also on one length of case or one slice. */
    EVIDENCE
}
