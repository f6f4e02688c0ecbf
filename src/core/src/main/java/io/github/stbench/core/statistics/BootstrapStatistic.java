package io.github.stbench.core.statistics;

import java.util.Collection;

/** A figure that depends on how often each shift is drawn. NaN stands for undefined. */
@FunctionalInterface
public interface BootstrapStatistic {

    double at(int[] draws);

    /** A statistic with the weight it has among its peers, which no resample changes. */
    record Weighted(BootstrapStatistic statistic, double weight) {}

    /** The weighted mean of those members that are defined. */
    static BootstrapStatistic mean(Collection<Weighted> members) {
        return draws -> {
            double sum = 0;
            double weights = 0;
            for (Weighted member : members) {
                double value = member.statistic().at(draws);
                if (!Double.isNaN(value)) {
                    sum += member.weight() * value;
                    weights += member.weight();
                }
            }
            return sum / weights;
        };
    }

    /** The mean of one value for each thing that is drawn. */
    static BootstrapStatistic meanOf(double[] values) {
        return draws -> dot(draws, values) / values.length;
    }

    /** A mean, from each shift's sum of values and sum of weights. */
    static BootstrapStatistic ratio(double[] sums, double[] weights) {
        return draws -> dot(draws, sums) / dot(draws, weights);
    }

    private static double dot(int[] draws, double[] values) {
        double sum = 0;
        for (int i = 0; i < draws.length; i++) {
            sum += draws[i] * values[i];
        }
        return sum;
    }
}
