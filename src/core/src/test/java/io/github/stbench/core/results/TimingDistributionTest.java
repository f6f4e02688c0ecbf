package io.github.stbench.core.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimingDistributionTest {
    @Test
    void percentilesAreByNearestRank() {
        assertThat(TimingDistribution.of(millis(200)))
                .isEqualTo(new TimingDistribution(200, 100.0, 190.0, 198.0, 200.0));
    }

    @Test
    void aPercentileThatTooFewSamplesCannotMeasureIsWithheld() {
        assertThat(TimingDistribution.of(millis(99))).isEqualTo(new TimingDistribution(99, 50.0, 95.0, null, 99.0));
        assertThat(TimingDistribution.of(millis(19))).isEqualTo(new TimingDistribution(19, 10.0, null, null, 19.0));
        assertThat(TimingDistribution.of(List.of())).isEqualTo(new TimingDistribution(0, null, null, null, null));
    }

    private static List<Double> millis(int n) {
        return IntStream.range(0, n).mapToObj(i -> (double) n - i).toList();
    }
}
