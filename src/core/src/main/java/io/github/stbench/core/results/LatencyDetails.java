package io.github.stbench.core.results;

import io.github.stbench.core.json.Xy;
import java.util.List;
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
        TimingDistribution scoringRun,
        List<GrowthCurve> growth) {
    /**
     * One job's longest case. Each point is a number of frames seen, and a figure.
     *
     * @param ms the median frame around there
     * @param retainedBytes the live heap beyond that at the case's start; empty for an agent in another process
     */
    public record GrowthCurve(String job, List<Xy> ms, List<Xy> retainedBytes) {}
}
