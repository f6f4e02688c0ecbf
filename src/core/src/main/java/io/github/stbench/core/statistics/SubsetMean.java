package io.github.stbench.core.statistics;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The mean score of {@code n} rows. */
public record SubsetMean(@Nullable Double mean, @Nullable ConfidenceInterval ci, int n) {

    public static SubsetMean of(Estimate estimate, int n) {
        return new SubsetMean(estimate.mean(), estimate.ci(), n);
    }

    static SubsetMean of(PlaceRows sample, Predicate<ScoreRow> among) {
        return of(sample.estimate(sample.plain(among, ScoreRow::score)), sample.count(among));
    }
}
