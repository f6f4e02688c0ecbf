package io.github.stbench.core.results;

import io.github.stbench.core.Text;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The distribution of {@code n} times. A percentile that too few samples cannot measure is null. */
public record TimingDistribution(
        int n,
        @Nullable Double p50Ms,
        @Nullable Double p95Ms,
        @Nullable Double p99Ms,
        @Nullable Double maxMs) {

    public static TimingDistribution of(List<Double> millis) {
        List<Double> sorted = millis.stream().sorted().toList();
        return new TimingDistribution(
                sorted.size(),
                LatencyPercentile.P50.of(sorted),
                LatencyPercentile.P95.of(sorted),
                LatencyPercentile.P99.of(sorted),
                LatencyPercentile.MAX.of(sorted));
    }

    /** A time, and how many it stands for. */
    public record WeightedTime(double ms, double weight) {}

    /** By nearest rank, with each time counted by its weight. */
    public static TimingDistribution ofWeighted(List<WeightedTime> times) {
        List<WeightedTime> sorted = times.stream()
                .sorted(Comparator.comparingDouble(WeightedTime::ms))
                .toList();
        return new TimingDistribution(
                sorted.size(),
                LatencyPercentile.P50.ofWeighted(sorted),
                LatencyPercentile.P95.ofWeighted(sorted),
                LatencyPercentile.P99.ofWeighted(sorted),
                LatencyPercentile.MAX.ofWeighted(sorted));
    }

    public @Nullable Double at(LatencyPercentile percentile) {
        return switch (percentile) {
            case P50 -> p50Ms;
            case P95 -> p95Ms;
            case P99 -> p99Ms;
            case MAX -> maxMs;
        };
    }

    /** Milliseconds to three digits, such as "0.101 ms" or "52.3 ms". */
    public static String text(@Nullable Double millis) {
        if (millis == null) {
            return "n/a";
        }
        return Text.fixed(millis, millis >= 100 ? 0 : millis >= 10 ? 1 : millis >= 1 ? 2 : 3) + " ms";
    }
}
