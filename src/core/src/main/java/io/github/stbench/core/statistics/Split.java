package io.github.stbench.core.statistics;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The mean score of {@code n} rows. */
public record Split(@Nullable Double mean, @Nullable Interval ci, int n) {

    public static Split of(Estimate estimate, int n) {
        return new Split(estimate.mean(), estimate.ci(), n);
    }

    static Split of(Sample sample, Predicate<Row> among) {
        return of(sample.estimate(sample.plain(among, Row::score)), sample.count(among));
    }
}
