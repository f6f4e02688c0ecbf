package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.core.json.Json;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.family.AllowedThingPlacement;
import io.github.stbench.questions.family.ObjectWhereFamily;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObjectWhereTest {
    private final Stage stage = new Stage();
    private final ObjectWhereFamily family = new ObjectWhereFamily(AllowedThingPlacement.ANY);
    private final SimulatedThing box = stage.put(Stage.BOX, NamedColour.RED, 3, 0);

    @Test
    void goldIsTheMiddleAtTheLastRecognition() {
        stage.look(0, 0, 0);
        stage.move(box, 2.4, 0.5);
        stage.look(0, 0, 0);
        stage.move(box, 5, 5);

        assertThat(Stage.answerable(askAtTheEnd()))
                .singleElement()
                .extracting(QuestionWithGold::gold)
                .satisfies(gold -> {
                    assertThat(gold.answer()).isEqualTo(Answer.position(2.4, 0.5));
                    // s² = 2.4² + 0.5² + 1.3² = 7.7, and hypot(7.7 / (1.3 f), s / f) = 0.017151
                    assertThat(Json.line(gold.grading().tolerances()))
                            .isEqualTo("{\"resolution_m\":0.017151,\"need_m\":1.0,\"harm\":null}");
                });
    }

    @Test
    void thingSeenInTwoDistantPlacesIsWhereItWasSeenLast() {
        stage.look(0, 0, 0);
        stage.move(box, 2, 1);
        stage.look(0, 0, 0);

        assertThat(Stage.answerable(askAtTheEnd()))
                .extracting(question -> question.gold().answer())
                .containsExactly(Answer.position(2, 1));
    }

    @Test
    void thingInTheLastFramesIsNotAsked() {
        stage.look(0, 0, 0);

        assertThat(stage.ask(family)).isEmpty();
    }

    @Test
    void unseenTwinRulesItOut() {
        stage.put(Stage.BOX, NamedColour.RED, 0, 5);
        stage.look(0, 0, 0);

        assertThat(askAtTheEnd()).isEmpty();
    }

    @Test
    void thingOutsideTheRoomsWorkedInIsNotAsked() {
        stage.move(box, 7, 0);
        stage.look(5, 0, 0);

        assertThat(askAtTheEnd()).isEmpty();
    }

    @Test
    void clutterIsNeverAskedSeenOrUnseen() {
        stage.put(Stage.BIN, NamedColour.GREY, 2, 1);
        stage.put(
                SimulatedKind.of("floor_fan", ThingMobility.CLUTTER, 0.2, 0.3, 0.5, MeshBuilder::box),
                NamedColour.WHITE,
                0,
                5);
        stage.look(0, 0, 0);

        assertThat(askAtTheEnd())
                .hasSize(2)
                .allSatisfy(question -> assertThat(question.slots()).containsEntry("kind", "box"));
    }

    private List<QuestionWithGold> askAtTheEnd() {
        stage.look(0, 0, 180);
        stage.linger(7);
        return stage.ask(family);
    }
}
