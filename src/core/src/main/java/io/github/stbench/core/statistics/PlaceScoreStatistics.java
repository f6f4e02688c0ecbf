package io.github.stbench.core.statistics;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.scoring.CellWeights;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Rows of one place, and the statistics over them. All share the same bootstrap rounds. */
public final class PlaceScoreStatistics {
    private static final Map<Integer, ShiftBootstrap> BOOTSTRAPS = new ConcurrentHashMap<>();

    private final List<ScoreRow> rows;
    private final CellWeights weights;
    private final List<String> shiftIds;
    private final ShiftBootstrap bootstrap;

    /** The rows' order makes no difference, down to the last bit. */
    public PlaceScoreStatistics(Collection<ScoreRow> rows, CellWeights weights) {
        SortedMap<String, ScoreRow> byKey = new TreeMap<>();
        for (ScoreRow row : rows) {
            if (byKey.put(row.key(), row) != null) {
                throw new BadInputException("the question " + row.key() + " has two result rows");
            }
        }
        this.rows = List.copyOf(byKey.values());
        this.weights = weights;
        this.shiftIds = rows.stream().map(ScoreRow::script).distinct().sorted().toList();
        this.bootstrap = BOOTSTRAPS.computeIfAbsent(shiftIds.size(), ShiftBootstrap::new);
    }

    public List<ScoreRow> rows() {
        return rows;
    }

    double weightOf(ScoreRow row) {
        return weights.weightOf(row.cell());
    }

    public int shifts() {
        return shiftIds.size();
    }

    public int count(Predicate<ScoreRow> among) {
        return count(rows, among);
    }

    /** The same over every repeat. */
    public int countAnswers(Predicate<ScoreRow> among) {
        return rows.stream().mapToInt(row -> answers(row, among)).sum();
    }

    public Estimate estimate(BootstrapStatistic statistic) {
        return bootstrap.estimate(statistic);
    }

    /** The point estimate alone; NaN if undefined. */
    public double value(BootstrapStatistic statistic) {
        return bootstrap.value(statistic);
    }

    /** The mean of a value over some rows. */
    public BootstrapStatistic plain(Predicate<ScoreRow> among, ToDoubleFunction<ScoreRow> value) {
        return mean(among, value, row -> 1);
    }

    /** The same by cell weights, which leave out diagnostic rows. */
    public BootstrapStatistic weighted(Predicate<ScoreRow> among, ToDoubleFunction<ScoreRow> value) {
        return mean(among, value, this::weightOf);
    }

    /** The share of some answers of which something holds. With repeats, a row stands for several. */
    public BootstrapStatistic share(Predicate<ScoreRow> among, Predicate<ScoreRow> holds) {
        return ratio(row -> true, row -> answers(row, among.and(holds)), row -> answers(row, among));
    }

    public HeadlineScore headline(ToDoubleFunction<ScoreRow> value) {
        return new HeadlineScore(this, value);
    }

    /** How much of the headline each row makes up. */
    public ToDoubleFunction<ScoreRow> shareOfHeadline() {
        HeadlineScore headline = headline(ScoreRow::score);
        Function<ScoreRow, List<?>> group = row -> List.of(row.ability(), row.scope());
        Map<List<?>, Double> totals =
                rows.stream().collect(groupingBy(group, Collectors.summingDouble(this::weightOf)));
        return row -> row.counted()
                ? headline.shareOf(row.ability(), row.scope())
                        * weightOf(row)
                        / requireNonNull(totals.get(group.apply(row)))
                : 0;
    }

    private static int answers(ScoreRow row, Predicate<ScoreRow> among) {
        return count(row.plays(), among);
    }

    private static int count(List<ScoreRow> rows, Predicate<ScoreRow> among) {
        int count = 0;
        for (ScoreRow row : rows) {
            count += among.test(row) ? 1 : 0;
        }
        return count;
    }

    private BootstrapStatistic mean(
            Predicate<ScoreRow> among, ToDoubleFunction<ScoreRow> value, ToDoubleFunction<ScoreRow> weight) {
        return ratio(among, row -> weight.applyAsDouble(row) * value.applyAsDouble(row), weight);
    }

    private BootstrapStatistic ratio(
            Predicate<ScoreRow> among, ToDoubleFunction<ScoreRow> above, ToDoubleFunction<ScoreRow> below) {
        double[] sums = new double[shiftIds.size()];
        double[] totals = new double[shiftIds.size()];
        for (ScoreRow row : rows) {
            if (among.test(row)) {
                int shift = Collections.binarySearch(shiftIds, row.script());
                sums[shift] += above.applyAsDouble(row);
                totals[shift] += below.applyAsDouble(row);
            }
        }
        return BootstrapStatistic.ratio(sums, totals);
    }
}
