package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.family.ClearFlightFamily;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.simulator.Stage;
import org.junit.jupiter.api.Test;

class ClearFlightTest {
    private final Stage stage = new Stage("drone");
    private final ClearFlightFamily family = new ClearFlightFamily(1);

    @Test
    void runsFromTheRimToTheWallAndOverLowThings() {
        stage.slab(20, 30, -15, 15, 0, 25);
        stage.slab(10, 11, -2, 2, 0, 7.9);
        stage.look(0, 0, 0);

        ComputedGold gold = stage.gold(family);

        assertThat(Stage.metres(gold)).isCloseTo(20 - 0.65, within(0.03));
        // s² = 20² + 14.9² = 622, and hypot(622 / (14.9 f), s / f) = 0.1275
        assertThat(gold.grading().tolerances().path("resolution_m").asDouble()).isCloseTo(0.1275, within(0.001));
        assertThat(gold.grading().tolerances().at("/catastrophe/threshold_m").asDouble())
                .isEqualTo(3.7);
    }

    @Test
    void meetsASlantingWallWithTheSideOfItsRim() {
        stage.slab(12, 30, -30, 30, 0, 25);
        stage.look(0, 0, 45);

        assertThat(Stage.metres(stage.gold(family))).isCloseTo((12 - 0.65) * Math.sqrt(2), within(0.1));
    }

    @Test
    void backRestsOnTheFrameThatShowedTheWall() {
        stage.slab(20, 30, -15, 15, 0, 25);
        stage.look(0, 0, 0);
        stage.look(8, 0, 180);

        ComputedGold gold = stage.gold(family);

        assertThat(Stage.metres(gold)).isCloseTo(12 - 0.65, within(0.03));
        assertThat(gold.evidence()).extracting(FrameViewpoint::k).containsExactly(0);
    }

    @Test
    void buildingNeverSeenIsUnknown() {
        stage.slab(-30, -20, -15, 15, 0, 25);
        stage.look(0, 0, 0);

        assertThat(stage.gold(family).isUnknown()).isTrue();
    }

    @Test
    void wallOfWhichOnlyTheFootWasSeenIsNotAsked() {
        stage.slab(45, 55, -15, 15, 0, 25);
        stage.look(0, 0, 0);

        assertThat(stage.ask(family)).isEmpty();
    }

    @Test
    void wayThatGrazesACornerIsNotAsked() {
        stage.slab(25, 30, -15, 15, 0, 25);
        stage.slab(10, 14, 0.8, 6, 0, 25);
        stage.look(0, 0, 0);

        assertThat(stage.ask(family)).isEmpty();
    }
}
