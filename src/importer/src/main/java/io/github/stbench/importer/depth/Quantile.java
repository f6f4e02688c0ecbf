package io.github.stbench.importer.depth;

import java.util.stream.DoubleStream;

/** Order statistics, which stray depth does not move. */
public final class Quantile {

    private Quantile() {}

    /** The value that a share of the others lie below; NaN if there is none. */
    public static double of(DoubleStream values, double share) {
        double[] sorted = values.sorted().toArray();
        return sorted.length == 0 ? Double.NaN : sorted[(int) (share * (sorted.length - 1))];
    }

    public static double median(DoubleStream values) {
        return of(values, 0.5);
    }
}
