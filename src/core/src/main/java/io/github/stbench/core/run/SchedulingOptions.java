package io.github.stbench.core.run;

import io.github.stbench.core.results.ShardMarker;
import java.util.Optional;

/**
 * Which of a run's cases start, and how many at once. None of it bears on a case's score.
 *
 * @param resume whether cases that the folder holds as finished are kept
 */
public record SchedulingOptions(int workers, boolean resume, Optional<SpendCap> spendCap, Optional<ShardMarker> shard) {

    /** A whole run, one case after the other and at any cost. */
    public static SchedulingOptions inTurn(boolean resume) {
        return new SchedulingOptions(1, resume, Optional.empty(), Optional.empty());
    }
}
