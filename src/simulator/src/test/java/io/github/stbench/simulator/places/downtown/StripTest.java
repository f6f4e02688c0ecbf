package io.github.stbench.simulator.places.downtown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import java.util.List;
import org.junit.jupiter.api.Test;

class StripTest {
    private final Strip strip = new Strip(Rect.spanning(-1, 0, 1, 20));

    @Test
    void slantedObstacleTakesOnlyWhatItCoversWithinTheStrip() {
        Rect slanted = new Rect(Pose.of(0, 10, 45), 40, Math.sqrt(2));

        assertThat(strip.clearOf(List.of(slanted)))
                .hasSize(2)
                .allSatisfy(stretch -> assertThat(stretch.length()).isCloseTo(8, within(1e-4)));
    }

    @Test
    void obstacleThatOnlyTouchesTakesNothing() {
        assertThat(strip.clearOf(List.of(Rect.spanning(1, 5, 3, 9)))).containsExactly(strip);
    }
}
