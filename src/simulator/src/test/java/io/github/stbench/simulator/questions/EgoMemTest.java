package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.family.AllowedThingPlacement;
import io.github.stbench.questions.family.RememberedThingOffsetFamily;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class EgoMemTest {
    private final Stage stage = new Stage();
    private final RememberedThingOffsetFamily family = new RememberedThingOffsetFamily(AllowedThingPlacement.ANY);
    private final SimulatedThing box = stage.put(Stage.BOX, NamedColour.RED, 2.15, 0.7);

    @Test
    void goldIsFromWhereTheCameraIsNow() {
        seeThenTurnAway();

        assertThat(Stage.answerable(stage.ask(family))).singleElement().satisfies(question -> {
            // The corner at (2, 0.5), from (1, -1) facing south.
            Answer.Offset offset = (Answer.Offset) question.gold().answer();
            assertThat(offset.ahead()).isCloseTo(-1.5, within(0.01));
            assertThat(offset.left()).isCloseTo(1.0, within(0.01));
            assertThat(question.gold().evidence()).extracting(FrameViewpoint::k).containsExactly(0);
        });
    }

    @Test
    void waitsUntilTheThingIsEightFramesOutOfSight() {
        seeThenTurnAway();

        assertThat(stage.askAfter(7, family)).isEmpty();
        assertThat(stage.askAfter(8, family)).isNotEmpty();
    }

    @Test
    void unseenMoveChangesNoGold() {
        seeThenTurnAway();
        List<QuestionWithGold> before = stage.ask(family);

        stage.nextTask();
        stage.move(box, -3, 3);
        stage.look(1, -1, -90);

        assertThat(stage.ask(family)).isNotEmpty().isEqualTo(before);
    }

    @Test
    void glimpseOfItElsewhereRemovesTheQuestion() {
        stage.look(0, 0, 0);
        stage.move(box, 9, 0);
        seeThenTurnAway();

        assertThat(stage.ask(family)).isEmpty();
    }

    @Test
    void unknownSliceAsksOfAnAbsentColourInTheSameWords() {
        seeThenTurnAway();
        List<QuestionWithGold> asked = stage.ask(family);

        assertThat(Stage.unknown(asked)).singleElement().satisfies(question -> {
            assertThat(question.subject().orElseThrow().key()).isEqualTo("d:box/{\"color\":\"blue\"}");
            assertThat(question.text())
                    .isEqualTo(Stage.answerable(asked).get(0).text().replace("red box", "blue box"));
        });
    }

    @Test
    void unknownSlicePrefersARealThingOfTheSameKind() {
        stage.put(Stage.BIN, NamedColour.GREY, -3, 2);
        SimulatedThing hidden = stage.put(Stage.BOX, NamedColour.GREEN, -3, 3);
        seeThenTurnAway();

        assertThat(Stage.unknown(stage.ask(family)))
                .extracting(question -> question.subject().orElseThrow().key())
                .containsExactly("e:" + hidden.label());
    }

    @Test
    void momentThatCouldNotBeUnknownIsNotAsked() {
        seeThenTurnAway();

        assertThat(stage.ask(
                        family,
                        new QuestionSubject.Absent(new ThingDescription(Stage.BOX, Optional.of(NamedColour.BLUE)))))
                .isEmpty();
    }

    @Test
    void glimpsedLookAlikeOfThatColourRulesOutTheUnknown() {
        stage.put(Stage.BAG, NamedColour.GREEN, Material.paint(NamedColour.BLUE), 9, -1);
        seeThenTurnAway();

        assertThat(stage.ask(family)).isEmpty();
    }

    @Test
    void lowCameraIsNotAskedOfAThingOnAShelf() {
        stage.slab(1.9, 2.4, 0.4, 1, 0, 0.3);
        stage.lift(box, 0.3);
        seeThenTurnAway();

        assertThat(stage.ask(family)).isNotEmpty();
        assertThat(stage.ask(new RememberedThingOffsetFamily(AllowedThingPlacement.ON_THE_FLOOR)))
                .isEmpty();
    }

    private void seeThenTurnAway() {
        stage.look(0, 0, 0);
        stage.look(1, -1, -90);
        stage.linger(7);
    }
}
