package io.github.stbench.core.results;

import io.github.stbench.core.LowerCaseEnum;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A point of a latency distribution, and how many samples it takes to differ from the maximum. */
public enum LatencyPercentile implements LowerCaseEnum {
    P50(50, 1),
    P95(95, 20),
    P99(99, 100),
    MAX(100, 1);

    private final int percent;
    private final int samplesNeeded;

    LatencyPercentile(int percent, int samplesNeeded) {
        this.percent = percent;
        this.samplesNeeded = samplesNeeded;
    }

    public int samplesNeeded() {
        return samplesNeeded;
    }

    /** By nearest rank, so it is always a time that was measured. */
    @Nullable
    Double of(List<Double> sorted) {
        return sorted.size() < samplesNeeded ? null : nearestRank(sorted);
    }

    @Nullable
    Double ofWeighted(List<TimingDistribution.WeightedTime> sorted) {
        double above = sorted.stream()
                        .mapToDouble(TimingDistribution.WeightedTime::weight)
                        .sum()
                * (100 - percent)
                / 100;
        for (int i = sorted.size() - 1; i >= 0 && sorted.size() >= samplesNeeded; i--) {
            above -= sorted.get(i).weight();
            if (above < -1e-9) {
                return sorted.get(i).ms();
            }
        }
        return null;
    }

    /** By nearest rank, for any list but an empty one. */
    public double nearestRank(List<Double> sorted) {
        return sorted.get((percent * sorted.size() + 99) / 100 - 1);
    }
}
