package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.family.WayToFamily;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WayToTest {
    private final Stage stage = new Stage().drawingOnly(6);
    private final WayToFamily family = new WayToFamily(Set.of(HelperPlanner.NAVIGATING));

    private SimulatedThing bin;

    @BeforeEach
    void putABoxToTheEastAndABinToTheWest() {
        stage.put(Stage.BOX, NamedColour.RED, 4, 0);
        bin = stage.put(Stage.BIN, NamedColour.GREY, -3, -0.5);
    }

    @Test
    void overOpenFloorPointsAtTheThing() {
        survey();

        ComputedGold gold = answerable();

        assertThat(degLeft(gold)).isCloseTo(-90, within(12.0));
        assertThat(progress(gold, 270)).isCloseTo(1, within(0.06));
        assertThat(progress(gold, 90)).isCloseTo(-1, within(0.06));
    }

    @Test
    void goesRoundTheNearerEndOfAWall() {
        stage.slab(1.5, 1.6, -4, 1.3, 0, 0.25);
        survey();

        // It passes the corner at (1.5, 1.3) half a body wide: atan(1.5 / 1.4) = 47° from east, so 43° right of north.
        assertThat(degLeft(answerable())).isCloseTo(-43, within(12.0));
    }

    @Test
    void thingSeenBeyondAWallWithNoKnownWayRoundIsNotAsked() {
        stage.slab(1.5, 1.6, -30, 30, 0, 0.25);
        survey();

        assertThat(stage.ask(family)).isEmpty();
    }

    @Test
    void momentWithThingsInOneDirectionOnlyIsNotAsked() {
        survey();

        assertThat(Stage.answerable(stage.ask(family))).hasSize(2);
        assertThat(stage.ask(family, QuestionSubject.thing(bin))).isEmpty();
    }

    @Test
    void unknownSliceHasTheSameWordsAndNoProfile() {
        survey();
        List<QuestionWithGold> asked = stage.ask(family);

        assertThat(Stage.unknown(asked)).singleElement().satisfies(question -> {
            assertThat(question.text())
                    .isEqualTo(Stage.answerable(asked).get(0).text().replaceAll("red box|pedal bin", "blue box"));
            assertThat(question.gold().grading().tolerances().has("profile_m")).isFalse();
        });
    }

    /** Sees the floor on both sides of x = 1.5, and ends at the origin facing north. */
    private void survey() {
        stage.look(-5.5, 0, 0);
        stage.look(-2.5, 0, 0);
        stage.look(0, 0, 0);
        stage.nextTask();
        stage.look(2.5, 4, -90);
        stage.nextTask();
        stage.look(0, 0, 90);
    }

    private ComputedGold answerable() {
        List<QuestionWithGold> asked = Stage.answerable(stage.ask(family)).stream()
                .filter(question -> question.text().contains("red box"))
                .toList();
        assertThat(asked).hasSize(1);
        return asked.get(0).gold();
    }

    private static double degLeft(ComputedGold gold) {
        return ((Answer.Heading) gold.answer()).degLeft();
    }

    private static double progress(ComputedGold gold, int degLeft) {
        return gold.grading().tolerances().path("profile_m").get(degLeft).asDouble();
    }
}
