package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.family.AllowedThingPlacement;
import io.github.stbench.questions.family.VisibleThingOffsetFamily;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EgoNowTest {
    private final Stage stage = new Stage();
    private final VisibleThingOffsetFamily family = new VisibleThingOffsetFamily(AllowedThingPlacement.ANY);

    @Test
    void goldIsTheNearestCornerAheadAndLeft() {
        stage.put(Stage.BOX, NamedColour.RED, 0.25, 3.2);
        stage.look(1, 1, 90);

        assertThat(stage.ask(family)).singleElement().satisfies(question -> {
            Answer.Offset offset = (Answer.Offset) question.gold().answer();
            assertThat(offset.ahead()).isCloseTo(2.0, within(0.01));
            assertThat(offset.left()).isCloseTo(0.6, within(0.01));
            assertThat(question.text()).contains("the red box you can see now");
        });
    }

    @Test
    void clutterIsNamedByKindAlone() {
        stage.put(Stage.BIN, NamedColour.GREY, 2, 0);

        assertThat(askAboutTheView())
                .singleElement()
                .extracting(QuestionWithGold::slots)
                .isEqualTo(Map.of("kind", "pedal_bin", "attributes", Map.of()));
    }

    @Test
    void lookAlikeOfTheSameColourBarsTheName() {
        stage.put(Stage.BOX, NamedColour.RED, 2, 0);
        stage.put(Stage.BAG, NamedColour.RED, 2, 1);
        SimulatedThing blue = stage.put(Stage.BOX, NamedColour.BLUE, 2, -1);

        assertThat(askAboutTheView())
                .extracting(question -> question.subject().orElseThrow().key())
                .containsExactly("e:" + blue.label());
    }

    @Test
    void lookAlikeOutOfViewDoesNot() {
        stage.put(Stage.BOX, NamedColour.RED, 2, 0);
        stage.put(Stage.BAG, NamedColour.RED, -2, 0);
        stage.look(0, 0, 180);

        assertThat(askAboutTheView()).hasSize(1);
    }

    @Test
    void whiteAndBlackCountAsOneColour() {
        stage.put(Stage.BOX, NamedColour.WHITE, 2, 0);
        assertThat(askAboutTheView()).hasSize(1);

        stage.put(Stage.BOX, NamedColour.BLACK, 2, 1);
        assertThat(askAboutTheView()).isEmpty();
    }

    @Test
    void thingThatDoesNotLookItsColourIsNotAsked() {
        stage.put(Stage.BOX, NamedColour.RED, Material.paint(NamedColour.ORANGE), 2, 0);

        assertThat(askAboutTheView()).isEmpty();
    }

    @Test
    void thingWhoseBaseIsHiddenIsNotAsked() {
        SimulatedThing box = stage.put(Stage.BOX, NamedColour.RED, 2, 0);
        stage.slab(1.6, 1.62, -1, 1, 0, 0.25);

        assertThat(askAboutTheView()).isEmpty();
        assertThat(stage.observed().recognitions(box)).hasSize(1);
    }

    @Test
    void thingThatIsToldOrTakenIsNotAsked() {
        SimulatedThing box = stage.put(Stage.BOX, NamedColour.RED, 2, 0);
        stage.look(0, 0, 0);
        assertThat(stage.ask(family, QuestionSubject.thing(box))).isEmpty();

        stage.tell(box);
        assertThat(stage.ask(family)).isEmpty();
    }

    private List<QuestionWithGold> askAboutTheView() {
        stage.look(0, 0, 0);
        return stage.ask(family);
    }
}
