package io.github.stbench.episodes.task;

import java.time.Duration;
import java.util.Optional;

/**
 * How an episode is played.
 *
 * @param clock the task's own limit on real time, whatever time the run allows a brain
 */
public record Rules(Mode mode, Success success, int maxSteps, Optional<Duration> clock) {
    static Rules within(int maxSteps) {
        return new Rules(Mode.STATE, Success.FINAL, maxSteps, Optional.empty());
    }

    public Rules withMode(Mode other) {
        return new Rules(other, success, maxSteps, clock);
    }
}
