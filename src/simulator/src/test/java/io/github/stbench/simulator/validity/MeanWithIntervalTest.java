package io.github.stbench.simulator.validity;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.statistics.ConfidenceInterval;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeanWithIntervalTest {

    /** With 15 degrees of freedom, t exceeds 1.75 one time in 20, and 4.07 one time in 2,000. */
    @ParameterizedTest
    @CsvSource({"0.03, 1, true", "0.03, 100, false", "0.041, 100, true", "0.04, 100, false"})
    void theMoreComparisonsTheLargerALeadMustBe(double mean, int comparisons, boolean counts) {
        assertThat(new MeanWithInterval(mean, new ConfidenceInterval(0.01, 0.06), 16, 0.01)
                        .isAboveZeroAmong(comparisons))
                .isEqualTo(counts);
    }
}
