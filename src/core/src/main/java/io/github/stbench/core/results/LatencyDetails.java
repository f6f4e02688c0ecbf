package io.github.stbench.core.results;

import org.jspecify.annotations.Nullable;

/**
 * What JMH's fork finds beside the percentiles.
 *
 * @param taskAndFinishMsPerFrame how much of a mean frame's time is its share of those two calls
 * @param otherCpuMsPerFrame the processor time of the agent's other threads and processes; null where it cannot be seen
 * @param retainedBytesPerFrame how fast the live heap grows in the second half of a case; null for an agent in another process
 * @param lateToEarly the median frame of a case's last quarter over that of its first, in the worst job; null if no case is long enough
 * @param scoringRun the frames of the scoring run, less its warm-up and its decoding
 */
public record LatencyDetails(
        double taskAndFinishMsPerFrame,
        double slowestTaskMs,
        @Nullable Double otherCpuMsPerFrame,
        @Nullable Double retainedBytesPerFrame,
        @Nullable Double lateToEarly,
        TimingDistribution scoringRun) {}
