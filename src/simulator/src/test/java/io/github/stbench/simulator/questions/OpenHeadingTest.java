package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Answer;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.family.OpenHeadingFamily;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OpenHeadingTest {
    private final Stage stage = new Stage().drawingOnly(2);
    private final OpenHeadingFamily family = new OpenHeadingFamily(Set.of(HelperPlanner.NAVIGATING), 5);

    @Test
    void goldIsTheLeastTurnThatClearsTheWall() {
        stage.slab(2.005, 2.1, -3, 1, 0, 2);
        stage.look(-2, 0, 0);
        stage.look(-1.5, -1, 30);
        stage.nextTask();
        stage.look(0, 0, 30);
        stage.look(0, 0, 0);

        ComputedGold gold = stage.gold(family);

        // The body's right side clears the corner at (2.005, 1) from atan(1 / 2.005) + asin(0.165 / 2.24) = 30.7°.
        assertThat(((Answer.Heading) gold.answer()).degLeft()).isCloseTo(31, within(1.0));
        JsonNode profile = gold.grading().tolerances().path("profile_m");
        assertThat(profile).hasSize(360);
        assertThat(profile.get(0).asDouble()).isEqualTo(1.83);
        assertThat(profile.get(35).asDouble()).isEqualTo(5);
        assertThat(profile.get(135).isNull()).as("never seen").isTrue();
    }

    @Test
    void bestWayThatTheRobotHasDrivenItselfIsNotAsked() {
        stage.look(-6, 0, 0);
        stage.look(0, 0, 0);

        assertThat(stage.ask(family)).isEmpty();
    }

    @Test
    void withNoFloorSeenNearbyNothingIsAsked() {
        stage.slab(0.6, 0.7, -3, 3, 1.44, 2);
        stage.slab(3.005, 3.1, -9, 9, 0, 2);
        stage.look(0, 0, 0);

        assertThat(stage.ask(family)).isEmpty();
    }
}
