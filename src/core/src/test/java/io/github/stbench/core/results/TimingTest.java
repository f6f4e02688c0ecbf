package io.github.stbench.core.results;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TimingTest {
    @Test
    void percentilesAreByNearestRank() {
        assertThat(Timing.of(millis(200))).isEqualTo(new Timing(200, 100.0, 190.0, 198.0, 200.0));
    }

    @Test
    void aPercentileThatTooFewSamplesCannotMeasureIsWithheld() {
        assertThat(Timing.of(millis(99))).isEqualTo(new Timing(99, 50.0, 95.0, null, 99.0));
        assertThat(Timing.of(millis(19))).isEqualTo(new Timing(19, 10.0, null, null, 19.0));
        assertThat(Timing.of(List.of())).isEqualTo(new Timing(0, null, null, null, null));
    }

    private static List<Double> millis(int n) {
        return IntStream.range(0, n).mapToObj(i -> (double) n - i).toList();
    }
}
