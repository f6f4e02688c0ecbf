package io.github.stbench.simulator.places.downtown;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import java.util.List;
import org.junit.jupiter.api.Test;

class DividedStripTest {
    private final DividedStrip strip = new DividedStrip(FloorRect.spanning(-1, 0, 1, 20));

    @Test
    void slantedObstacleTakesOnlyWhatItCoversWithinTheStrip() {
        FloorRect slanted = new FloorRect(UprightPose.of(0, 10, 45), 40, Math.sqrt(2));

        assertThat(strip.clearOf(List.of(slanted)))
                .hasSize(2)
                .allSatisfy(stretch -> assertThat(stretch.length()).isCloseTo(8, within(1e-4)));
    }

    @Test
    void obstacleThatOnlyTouchesTakesNothing() {
        assertThat(strip.clearOf(List.of(FloorRect.spanning(1, 5, 3, 9)))).containsExactly(strip);
    }
}
