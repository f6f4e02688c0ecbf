package io.github.stbench.core.statistics;

import static java.util.Comparator.comparingDouble;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A 95% percentile bootstrap over shifts. Questions of one shift share a world, so they are drawn together. */
public final class ShiftBootstrap {
    private static final int ROUNDS = 2000;

    private final int[] eachOnce;

    /** How many rounds made each draw. Equal ones are kept once: three shifts can be drawn in only ten ways. */
    private final Map<IntBuffer, Integer> rounds = new LinkedHashMap<>();

    public ShiftBootstrap(int shifts) {
        eachOnce = new int[shifts];
        Arrays.fill(eachOnce, 1);
        Pcg64 random = new Pcg64();

        for (int round = 0; shifts >= 2 && round < ROUNDS; round++) {
            int[] draws = new int[shifts];
            for (int i = 0; i < shifts; i++) {
                draws[random.nextIndex(shifts)]++;
            }
            rounds.merge(IntBuffer.wrap(draws), 1, Integer::sum);
        }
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
        for (Map.Entry<IntBuffer, Integer> round : rounds.entrySet()) {
            double value = statistic.at(round.getKey().array());
            if (Double.isFinite(value)) {
                figures.add(new Figure(value, round.getValue()));
                defined += round.getValue();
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
