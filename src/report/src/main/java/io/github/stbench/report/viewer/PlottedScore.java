package io.github.stbench.report.viewer;

import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.core.statistics.SubsetMean;
import io.github.stbench.report.text.FigureFormat;
import org.jspecify.annotations.Nullable;

/** A score to plot, with its digits as every other report prints them. */
record PlottedScore(double mean, @Nullable ConfidenceInterval ci, int n, String text, String interval) {
    static @Nullable PlottedScore of(@Nullable Double mean, @Nullable ConfidenceInterval ci, int n) {
        return mean == null
                ? null
                : new PlottedScore(mean, ci, n, FigureFormat.mean(mean), ci == null ? "" : ci.text());
    }

    static @Nullable PlottedScore of(@Nullable SubsetMean split) {
        return split == null ? null : of(split.mean(), split.ci(), split.n());
    }
}
