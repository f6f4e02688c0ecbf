package io.github.stbench.junit;

/** Which reading of a figure a {@link Gate} judges. */
public enum Basis {
    /** The figure as measured. */
    ESTIMATE,
    /**
     * The worse end of its 95% interval: the lower bound of a score or lead, the upper bound of a catastrophe rate. With
     * fewer than 10 shifts in a place the interval is too rough, and the gate fails.
     */
    INTERVAL
}
