package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.core.json.Json;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.family.Height;
import io.github.stbench.questions.family.ObjectWhere;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.rendering.model.Modeller;
import java.util.List;
import org.junit.jupiter.api.Test;

class ObjectWhereTest {
    private final Stage stage = new Stage();
    private final ObjectWhere family = new ObjectWhere(Height.ANY);
    private final Entity box = stage.put(Stage.BOX, Colour.RED, 3, 0);

    @Test
    void goldIsTheMiddleAtTheLastRecognition() {
        stage.look(0, 0, 0);
        stage.move(box, 2.4, 0.5);
        stage.look(0, 0, 0);
        stage.move(box, 5, 5);

        assertThat(Stage.answerable(askAtTheEnd()))
                .singleElement()
                .extracting(Question::gold)
                .satisfies(gold -> {
                    assertThat(gold.answer()).isEqualTo(Answer.position(2.4, 0.5));
                    // s² = 2.4² + 0.5² + 1.3² = 7.7, and hypot(7.7 / (1.3 f), s / f) = 0.017151
                    assertThat(Json.line(gold.grading().tolerances()))
                            .isEqualTo("{\"resolution_m\":0.017151,\"need_m\":1.0,\"harm\":null}");
                });
    }

    @Test
    void thingSeenInTwoDistantPlacesIsNotAsked() {
        stage.look(0, 0, 0);
        stage.move(box, 2, 1);
        stage.look(0, 0, 0);

        assertThat(askAtTheEnd()).isEmpty();
    }

    @Test
    void thingInTheLastFramesIsNotAsked() {
        stage.look(0, 0, 0);

        assertThat(stage.ask(family)).isEmpty();
    }

    @Test
    void unseenTwinRulesItOut() {
        stage.put(Stage.BOX, Colour.RED, 0, 5);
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
        stage.put(Stage.BIN, Colour.GREY, 2, 1);
        stage.put(Kind.of("floor_fan", Role.CLUTTER, 0.2, 0.3, 0.5, Modeller::box), Colour.WHITE, 0, 5);
        stage.look(0, 0, 0);

        assertThat(askAtTheEnd())
                .hasSize(2)
                .allSatisfy(question -> assertThat(question.slots()).containsEntry("kind", "box"));
    }

    private List<Question> askAtTheEnd() {
        stage.look(0, 0, 180);
        stage.linger(7);
        return stage.ask(family);
    }
}
