package io.github.stbench.core.statistics;

import org.jspecify.annotations.Nullable;

/**
 * A statistic's value and interval.
 *
 * @param mean null where there is nothing to average
 * @param ci null with fewer than two shifts
 */
public record Estimate(@Nullable Double mean, @Nullable ConfidenceInterval ci) {}
