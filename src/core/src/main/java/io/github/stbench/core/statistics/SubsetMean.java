package io.github.stbench.core.statistics;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

public record SubsetMean(@Nullable Double mean, @Nullable ConfidenceInterval ci, int n) {

    public static SubsetMean of(Estimate estimate, int n) {
        return new SubsetMean(estimate.mean(), estimate.ci(), n);
    }

    static SubsetMean of(PlaceScoreStatistics place, Predicate<ScoreRow> among) {
        return of(place.estimate(place.plain(among, ScoreRow::score)), place.count(among));
    }
}
