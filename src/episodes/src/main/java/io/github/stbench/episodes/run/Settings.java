package io.github.stbench.episodes.run;

import java.time.Duration;

/**
 * What a run allows each episode.
 *
 * @param record whether pictures are rendered and kept; poses always are
 */
public record Settings(Duration timeout, double spendCapUsd, boolean record) {
    public static final Settings DEFAULT = new Settings(Duration.ofMinutes(15), 5, true);

    public Settings withTimeout(Duration other) {
        return new Settings(other, spendCapUsd, record);
    }

    public Settings withSpendCap(double usd) {
        return new Settings(timeout, usd, record);
    }

    public Settings withRecord(boolean other) {
        return new Settings(timeout, spendCapUsd, other);
    }
}
