package io.github.stbench.core.realtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.json.Xy;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeadroomTest {
    @Test
    void theHeadroomLiesBetweenTheLastSlowdownThatKeptTheLeadAndTheFirstThatLostATenth() {
        assertThat(place(0.6, 0.6, 0.6, 0.6, 0.6, 0.5).text()).isEqualTo("about 11 times slower");
        assertThat(place(0.6, 0.5, 0.6).text()).startsWith("none");
        assertThat(place(0.6, 0.6, 0.58).text()).isEqualTo("over 2 times slower");
        assertThat(place(0.1, 0.1).text()).isEqualTo("no lead to lose");
    }

    @Test
    void theSweepGoesOnWhileAnyPlaceKeepsMostOfItsLead() {
        assertThat(new Headroom(Map.of("a", place(0.6, 0.3), "b", place(0.6, 0.5))).hasFallen())
                .isFalse();
        assertThat(new Headroom(Map.of("a", place(0.6, 0.3), "b", place(0.1, 0.1))).hasFallen())
                .isTrue();
    }

    /** Over a floor of 0.1, at slowdowns of 1, 2, 4 and so on. */
    private static Headroom.PlaceHeadroom place(double waiting, double... scores) {
        return new Headroom.PlaceHeadroom(
                waiting,
                0.1,
                IntStream.range(0, scores.length)
                        .mapToObj(i -> new Xy(1 << i, scores[i]))
                        .toList());
    }
}
