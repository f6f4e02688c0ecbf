package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.core.Text;
import io.github.stbench.core.statistics.BootstrapStatistic;
import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.core.statistics.Estimate;
import io.github.stbench.core.statistics.ShiftBootstrap;
import io.github.stbench.core.statistics.StudentT;
import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A mean over questions, with its 95% bootstrap interval over shifts if there are two or more.
 *
 * @param standardError of the mean, with each shift as one cluster
 */
public record MeanWithInterval(double mean, @Nullable ConfidenceInterval ci, int shifts, double standardError) {
    /** The chance of a false alarm in a whole check. */
    private static final double FALSE_ALARMS = 0.05;

    /** A value this near a threshold is on it. */
    private static final double EPSILON = 1e-9;

    private static final Map<Integer, ShiftBootstrap> BY_SHIFT_COUNT = new ConcurrentHashMap<>();

    /** There must be at least one item. */
    static MeanWithInterval of(List<QuestionUnderCheck> items, ToDoubleFunction<QuestionUnderCheck> value) {
        Collection<DoubleSummaryStatistics> shifts = items.stream()
                .collect(groupingBy(QuestionUnderCheck::shift, TreeMap::new, Collectors.summarizingDouble(value)))
                .values();
        Estimate estimate = BY_SHIFT_COUNT
                .computeIfAbsent(shifts.size(), ShiftBootstrap::new)
                .estimate(BootstrapStatistic.ratio(
                        shifts.stream()
                                .mapToDouble(DoubleSummaryStatistics::getSum)
                                .toArray(),
                        shifts.stream()
                                .mapToDouble(DoubleSummaryStatistics::getCount)
                                .toArray()));
        double mean = requireNonNull(estimate.mean());
        double squares = shifts.stream()
                .mapToDouble(shift -> shift.getSum() - mean * shift.getCount())
                .map(off -> off * off)
                .sum();
        double error = Math.sqrt(squares * shifts.size() / Math.max(1, shifts.size() - 1)) / items.size();
        return new MeanWithInterval(mean, estimate.ci(), shifts.size(), error);
    }

    /** Whether it is above zero by more than the luckiest of so many comparisons would be: Student's t, with Bonferroni's correction. */
    boolean isAboveZeroAmong(int comparisons) {
        return isSurelyAbove(0)
                && mean
                        > standardError
                                * new StudentT(shifts - 1).exceededWith(FALSE_ALARMS / Math.max(1, comparisons));
    }

    boolean isAbove(double threshold) {
        return mean > threshold + EPSILON;
    }

    boolean isBelow(double threshold) {
        return mean < threshold - EPSILON;
    }

    boolean isSurelyAbove(double threshold) {
        return ci != null && ci.low() > threshold + EPSILON;
    }

    boolean isSurelyBelow(double threshold) {
        return ci != null && ci.high() < threshold - EPSILON;
    }

    boolean isSurelyAtMost(double threshold) {
        return ci != null && ci.high() <= threshold + EPSILON;
    }

    String text() {
        return Text.signed(mean, 3) + (ci == null ? "" : " " + ci.text());
    }
}
