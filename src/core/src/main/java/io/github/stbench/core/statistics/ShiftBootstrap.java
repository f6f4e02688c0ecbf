package io.github.stbench.core.statistics;

import static java.util.Comparator.comparingDouble;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A 95% percentile bootstrap over shifts. Questions of one shift share a world, so they are drawn together. */
public final class ShiftBootstrap {
    private static final int ROUNDS = 2000;

    private final int[] eachOnce;
    private final List<Round> rounds;

    /** Rounds that drew alike are kept as one: three shifts can be drawn in only ten ways. */
    private static final class Round {
        final int[] draws;
        int times;

        Round(int[] draws) {
            this.draws = draws;
        }
    }

    public ShiftBootstrap(int shifts) {
        eachOnce = new int[shifts];
        Arrays.fill(eachOnce, 1);
        Pcg64 random = new Pcg64();
        Map<IntBuffer, Round> distinct = new HashMap<>();
        for (int round = 0; shifts >= 2 && round < ROUNDS; round++) {
            int[] draws = new int[shifts];
            for (int i = 0; i < shifts; i++) {
                draws[random.nextIndex(shifts)]++;
            }
            distinct.computeIfAbsent(IntBuffer.wrap(draws), key -> new Round(draws)).times++;
        }
        rounds = List.copyOf(distinct.values());
    }

    double value(BootstrapStatistic statistic) {
        return statistic.at(eachOnce);
    }

    public Estimate estimate(BootstrapStatistic statistic) {
        double mean = value(statistic);
        return new Estimate(Double.isNaN(mean) ? null : mean, interval(statistic));
    }

    private record Figure(double value, int times) {}

    private @Nullable ConfidenceInterval interval(BootstrapStatistic statistic) {
        List<Figure> figures = new ArrayList<>();
        int defined = 0;
        for (Round round : rounds) {
            double value = statistic.at(round.draws);
            if (Double.isFinite(value)) {
                figures.add(new Figure(value, round.times));
                defined += round.times;
            }
        }
        figures.sort(comparingDouble(Figure::value));
        return defined == 0
                ? null
                : new ConfidenceInterval(quantile(figures, defined, 0.025), quantile(figures, defined, 0.975));
    }

    private static double quantile(List<Figure> sorted, int size, double q) {
        double position = q * (size - 1);
        int below = (int) position;
        double low = atRank(sorted, below);
        return low + (position - below) * (atRank(sorted, Math.min(below + 1, size - 1)) - low);
    }

    private static double atRank(List<Figure> sorted, int rank) {
        int next = 0;
        for (int passed = 0; passed <= rank; next++) {
            passed += sorted.get(next).times();
        }
        return sorted.get(next - 1).value();
    }
}
