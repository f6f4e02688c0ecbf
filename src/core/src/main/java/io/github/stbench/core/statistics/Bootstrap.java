package io.github.stbench.core.statistics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A 95% percentile bootstrap over shifts. Questions of one shift share a world, so they are drawn together. */
public final class Bootstrap {
    private static final int ROUNDS = 2000;

    private final int[] eachOnce;
    private final List<int[]> rounds = new ArrayList<>();

    public Bootstrap(int shifts) {
        eachOnce = new int[shifts];
        Arrays.fill(eachOnce, 1);
        Pcg64 random = new Pcg64();
        while (shifts >= 2 && rounds.size() < ROUNDS) {
            int[] draws = new int[shifts];
            for (int i = 0; i < shifts; i++) {
                draws[random.nextIndex(shifts)]++;
            }
            rounds.add(draws);
        }
    }

    double value(Statistic statistic) {
        return statistic.at(eachOnce);
    }

    public Estimate estimate(Statistic statistic) {
        double mean = value(statistic);
        double[] sorted = rounds.stream()
                .mapToDouble(statistic::at)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        return new Estimate(
                Double.isNaN(mean) ? null : mean,
                sorted.length == 0 ? null : new Interval(quantile(sorted, 0.025), quantile(sorted, 0.975)));
    }

    private static double quantile(double[] sorted, double q) {
        double position = q * (sorted.length - 1);
        int below = (int) position;
        return sorted[below] + (position - below) * (sorted[Math.min(below + 1, sorted.length - 1)] - sorted[below]);
    }
}
