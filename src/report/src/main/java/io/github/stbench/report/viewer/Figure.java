package io.github.stbench.report.viewer;

import io.github.stbench.core.statistics.Interval;
import io.github.stbench.core.statistics.Split;
import io.github.stbench.report.text.Figures;
import org.jspecify.annotations.Nullable;

/** A score to plot, with its digits as every other report prints them. */
record Figure(double mean, @Nullable Interval ci, int n, String text, String interval) {
    static @Nullable Figure of(@Nullable Double mean, @Nullable Interval ci, int n) {
        return mean == null ? null : new Figure(mean, ci, n, Figures.mean(mean), ci == null ? "" : ci.text());
    }

    static @Nullable Figure of(@Nullable Split split) {
        return split == null ? null : of(split.mean(), split.ci(), split.n());
    }
}
