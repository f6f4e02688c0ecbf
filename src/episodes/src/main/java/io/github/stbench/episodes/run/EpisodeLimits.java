package io.github.stbench.episodes.run;

import java.time.Duration;

/**
 * What a run allows each episode.
 *
 * @param record whether pictures are rendered and kept; poses always are
 */
public record EpisodeLimits(Duration timeout, double spendCapUsd, boolean record) {
    public static final EpisodeLimits DEFAULT = new EpisodeLimits(Duration.ofMinutes(15), 5, true);

    public EpisodeLimits withTimeout(Duration other) {
        return new EpisodeLimits(other, spendCapUsd, record);
    }

    public EpisodeLimits withSpendCap(double usd) {
        return new EpisodeLimits(timeout, usd, record);
    }

    public EpisodeLimits withRecord(boolean other) {
        return new EpisodeLimits(timeout, spendCapUsd, other);
    }
}
