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
public final class Sample {
    private static final Map<Integer, Bootstrap> BOOTSTRAPS = new ConcurrentHashMap<>();

    private final List<Row> rows;
    private final CellWeights weights;
    private final List<String> scripts;
    private final Bootstrap bootstrap;

    /** The rows' order makes no difference, down to the last bit. */
    public Sample(Collection<Row> rows, CellWeights weights) {
        SortedMap<String, Row> byKey = new TreeMap<>();
        for (Row row : rows) {
            if (byKey.put(row.key(), row) != null) {
                throw new BadInputException("the question " + row.key() + " has two result rows");
            }
        }
        this.rows = List.copyOf(byKey.values());
        this.weights = weights;
        this.scripts = rows.stream().map(Row::script).distinct().sorted().toList();
        this.bootstrap = BOOTSTRAPS.computeIfAbsent(scripts.size(), Bootstrap::new);
    }

    public List<Row> rows() {
        return rows;
    }

    double weightOf(Row row) {
        return weights.weightOf(row.cell());
    }

    public int shifts() {
        return scripts.size();
    }

    public int count(Predicate<Row> among) {
        return count(rows, among);
    }

    /** The same over every repeat. */
    public int countAnswers(Predicate<Row> among) {
        return rows.stream().mapToInt(row -> answers(row, among)).sum();
    }

    public Estimate estimate(Statistic statistic) {
        return bootstrap.estimate(statistic);
    }

    /** The point estimate alone; NaN if undefined. */
    public double value(Statistic statistic) {
        return bootstrap.value(statistic);
    }

    /** The mean of a value over some rows. */
    public Statistic plain(Predicate<Row> among, ToDoubleFunction<Row> value) {
        return mean(among, value, row -> 1);
    }

    /** The same by cell weights, which leave out diagnostic rows. */
    public Statistic weighted(Predicate<Row> among, ToDoubleFunction<Row> value) {
        return mean(among, value, this::weightOf);
    }

    /** The share of some answers of which something holds. With repeats, a row stands for several. */
    public Statistic share(Predicate<Row> among, Predicate<Row> holds) {
        return ratio(row -> true, row -> answers(row, among.and(holds)), row -> answers(row, among));
    }

    public Headline headline(ToDoubleFunction<Row> value) {
        return new Headline(this, value);
    }

    /** How much of the headline each row makes up. */
    public ToDoubleFunction<Row> shareOfHeadline() {
        Headline headline = headline(Row::score);
        Function<Row, List<?>> group = row -> List.of(row.ability(), row.scope());
        Map<List<?>, Double> totals =
                rows.stream().collect(groupingBy(group, Collectors.summingDouble(this::weightOf)));
        return row -> row.counted()
                ? headline.shareOf(row.ability(), row.scope())
                        * weightOf(row)
                        / requireNonNull(totals.get(group.apply(row)))
                : 0;
    }

    private static int answers(Row row, Predicate<Row> among) {
        return count(row.plays(), among);
    }

    private static int count(List<Row> rows, Predicate<Row> among) {
        int count = 0;
        for (Row row : rows) {
            count += among.test(row) ? 1 : 0;
        }
        return count;
    }

    private Statistic mean(Predicate<Row> among, ToDoubleFunction<Row> value, ToDoubleFunction<Row> weight) {
        return ratio(among, row -> weight.applyAsDouble(row) * value.applyAsDouble(row), weight);
    }

    private Statistic ratio(Predicate<Row> among, ToDoubleFunction<Row> above, ToDoubleFunction<Row> below) {
        double[] sums = new double[scripts.size()];
        double[] totals = new double[scripts.size()];
        for (Row row : rows) {
            if (among.test(row)) {
                int script = Collections.binarySearch(scripts, row.script());
                sums[script] += above.applyAsDouble(row);
                totals[script] += below.applyAsDouble(row);
            }
        }
        return Statistic.ratio(sums, totals);
    }
}
