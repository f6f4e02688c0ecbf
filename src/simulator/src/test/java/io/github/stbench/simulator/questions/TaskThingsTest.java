package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.family.TaskThingsFamily;
import io.github.stbench.questions.family.TaskThingsQuestionScope;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The helper drives from the origin to (4, 0); boxes are 0.4 m wide. */
class TaskThingsTest {
    private static final SimulatedKind CHAIR =
            SimulatedKind.of("chair", ThingMobility.LIGHT, 0.3, 0.4, 0.5, MeshBuilder::box, NamedColour.BROWN);

    private final Stage stage = new Stage();
    private final TaskThingsFamily family =
            new TaskThingsFamily(TaskThingsQuestionScope.ofErrand(HelperPlanner.PLACING), 1);

    @Test
    void listsWhatLayByThePathAndExcusesTheBand() {
        stage.put(Stage.BOX, NamedColour.RED, 3, 0.9);
        stage.put(Stage.BOX, NamedColour.BLUE, 2.5, -1.4);
        stage.put(Stage.BAG, NamedColour.RED, 3.4, -1.9);
        runErrand();

        ComputedGold gold = stage.gold(family);

        assertThat(gold.answer()).isEqualTo(Answer.positions(List.of(new Point(3, 0.9))));
        assertThat(gold.grading().dontCare()).containsExactly(new GoldToleranceSpec.Circle(new Vec2(2.5, -1.4), 0.5));
    }

    @Test
    void thingOffTheFloorOrNeverSeenIsNeitherListedNorExcused() {
        stage.slab(2.8, 3.2, 0.6, 1.2, 0, 0.4);
        stage.lift(stage.put(Stage.BOX, NamedColour.RED, 3, 0.9), 0.4);
        stage.put(Stage.BOX, NamedColour.BLUE, 0, 0.7);
        runErrand();

        ComputedGold gold = stage.gold(family);

        assertThat(family.answerClass(gold)).contains("empty");
        assertThat(gold.grading().dontCare()).isEmpty();
        assertThat(stage.ask(new TaskThingsFamily(family.area(), 0))).isEmpty();
    }

    @Test
    void thingNamedElsewhereOrBesideLightFurnitureIsExcused() {
        SimulatedThing named = stage.put(Stage.BOX, NamedColour.RED, 2, -0.7);
        stage.put(Stage.BOX, NamedColour.BLUE, 3, 0.9);
        stage.put(CHAIR, NamedColour.BROWN, 3.8, 0.6);
        runErrand();

        assertThat(stage.ask(family, QuestionSubject.thing(named)))
                .singleElement()
                .satisfies(question -> {
                    assertThat(family.answerClass(question.gold())).contains("empty");
                    assertThat(question.gold().grading().dontCare()).hasSize(3);
                });
    }

    @Test
    void wayHomeIsNotPartOfTheErrand() {
        stage.put(Stage.BOX, NamedColour.RED, 4.6, 3);
        stage.look(0, 0, 0);
        stage.begin(HelperPlanner.PLACING);
        stage.look(4, 0, 90);
        stage.begin(HelperPlanner.NAVIGATING);
        stage.look(4, 4, 90);
        stage.linger(8);

        assertThat(family.answerClass(stage.gold(family))).contains("empty");
        assertThat(stage.gold(new TaskThingsFamily(TaskThingsQuestionScope.ofRound(), 1))
                        .answer())
                .isEqualTo(Answer.positions(List.of(new Point(4.6, 3))));
    }

    private void runErrand() {
        stage.look(0, 0, 0);
        stage.begin(HelperPlanner.PLACING);
        stage.look(4, 0, 0);
        stage.linger(8);
    }
}
