package io.github.stbench.core.statistics;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.scoring.CellWeights;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** Rows of one place, and the statistics over them. All share the same bootstrap rounds. */
public final class Sample {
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
        this.bootstrap = new Bootstrap(scripts.size());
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
        return (int) rows.stream().filter(among).count();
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

    /** The share of some rows of which something holds. */
    public Statistic share(Predicate<Row> among, Predicate<Row> holds) {
        return plain(among, row -> holds.test(row) ? 1 : 0);
    }

    public Headline headline(ToDoubleFunction<Row> value) {
        return new Headline(this, value);
    }

    private Statistic mean(Predicate<Row> among, ToDoubleFunction<Row> value, ToDoubleFunction<Row> weight) {
        double[] sums = new double[scripts.size()];
        double[] totals = new double[scripts.size()];
        rows.stream().filter(among).forEach(row -> {
            int script = Collections.binarySearch(scripts, row.script());
            double w = weight.applyAsDouble(row);
            sums[script] += w * value.applyAsDouble(row);
            totals[script] += w;
        });
        return Statistic.ratio(sums, totals);
    }
}
