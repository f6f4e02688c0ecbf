package io.github.stbench.episodes.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.core.statistics.Estimate;
import org.junit.jupiter.api.Test;

class RankCorrelationTest {

    @Test
    void agreesWithTheTextbookFormula() {
        // Without ties it is 1 - 6 * (the sum of squared rank differences) / (n^3 - n), here 1 - 6 * 4 / 120.
        assertThat(RankCorrelation.of(new double[] {1, 2, 3, 4, 50}, new double[] {0.2, 0.1, 0.4, 0.3, 0.5}))
                .isCloseTo(0.8, within(1e-12));
    }

    @Test
    void tiesShareTheirRank() {
        // The ranks 1, 2, 3, 4 against 4, 2.5, 2.5, 1.
        assertThat(RankCorrelation.of(new double[] {1, 2, 3, 4}, new double[] {9, 5, 5, 0}))
                .isCloseTo(-4.5 / Math.sqrt(5 * 4.5), within(1e-12));
    }

    @Test
    void theIntervalIsWideForALooseLinkAndAbsentWithoutAny() {
        double[] rising = {1, 2, 3, 4, 5, 6};
        Estimate loose = RankCorrelation.estimate(rising, new double[] {2, 5, 1, 6, 3, 4});

        assertThat(loose.ci().low()).isNegative();
        assertThat(loose.ci().high()).isGreaterThan(loose.mean());
        assertThat(RankCorrelation.estimate(rising, rising)).isEqualTo(new Estimate(1.0, new ConfidenceInterval(1, 1)));
        assertThat(RankCorrelation.estimate(rising, new double[6])).isEqualTo(new Estimate(null, null));
    }
}
