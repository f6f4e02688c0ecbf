package io.github.stbench.episodes.study;

import io.github.stbench.core.statistics.Estimate;
import io.github.stbench.core.statistics.ShiftBootstrap;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Spearman's rank correlation, with tied values sharing their mean rank. */
final class RankCorrelation {
    private RankCorrelation() {}

    /** NaN if either side is constant. */
    static double of(double[] xs, double[] ys) {
        double[] a = centredRanks(xs);
        double[] b = centredRanks(ys);
        return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
    }

    /** With the interval from drawing the pairs again. */
    static Estimate estimate(double[] xs, double[] ys) {
        return new ShiftBootstrap(xs.length).estimate(draws -> of(drawn(xs, draws), drawn(ys, draws)));
    }

    private static double[] drawn(double[] values, int[] draws) {
        return IntStream.range(0, values.length)
                .flatMap(i -> IntStream.range(0, draws[i]).map(copy -> i))
                .mapToDouble(i -> values[i])
                .toArray();
    }

    /** How many values lie below each, less how many lie above: twice its rank's distance from the middle. */
    private static double[] centredRanks(double[] values) {
        return Arrays.stream(values)
                .map(value -> Arrays.stream(values)
                        .map(other -> Math.signum(value - other))
                        .sum())
                .toArray();
    }

    private static double dot(double[] a, double[] b) {
        return IntStream.range(0, a.length).mapToDouble(i -> a[i] * b[i]).sum();
    }
}
