package io.github.stbench.episodes.task;

import java.time.Duration;
import java.util.Optional;

/**
 * How an episode is played.
 *
 * @param clock the task's own limit on real time, whatever time the run allows a brain
 */
public record EpisodeRules(ObservationMode mode, SuccessTiming success, int maxSteps, Optional<Duration> clock) {
    static EpisodeRules within(int maxSteps) {
        return new EpisodeRules(ObservationMode.STATE, SuccessTiming.FINAL, maxSteps, Optional.empty());
    }

    /** As stored fingerprints hash them. */
    String storedText() {
        return "Rules[mode=" + mode + ", success=" + success + ", maxSteps=" + maxSteps + ", clock=" + clock + "]";
    }

    public EpisodeRules withMode(ObservationMode other) {
        return new EpisodeRules(other, success, maxSteps, clock);
    }
}
