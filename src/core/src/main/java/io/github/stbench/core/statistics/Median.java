package io.github.stbench.core.statistics;

import java.util.stream.DoubleStream;

/** The middle value, or the mean of the middle two. */
public final class Median {
    private Median() {}

    /** NaN if there is none. */
    public static double of(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        // Halved first, since an agent may answer any finite number.
        return sorted.length == 0 ? Double.NaN : sorted[(sorted.length - 1) / 2] / 2 + sorted[sorted.length / 2] / 2;
    }
}
