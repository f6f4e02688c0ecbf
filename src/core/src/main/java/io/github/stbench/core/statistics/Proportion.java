package io.github.stbench.core.statistics;

import org.jspecify.annotations.Nullable;

/** {@code k} of {@code n}, with Wilson's 95% interval. */
public record Proportion(
        int k, int n, @Nullable Double rate, @Nullable ConfidenceInterval ci) {
    private static final double Z = 1.959964;

    public static Proportion of(int k, int n) {
        if (n == 0) {
            return new Proportion(k, n, null, null);
        }
        double p = (double) k / n;
        double centre = p + Z * Z / (2.0 * n);
        double spread = Z * Math.sqrt(p * (1 - p) / n + Z * Z / (4.0 * n * n));
        double scale = 1 + Z * Z / n;
        return new Proportion(
                k,
                n,
                p,
                new ConfidenceInterval(Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)));
    }
}
