package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.family.AllowedThingPlacement;
import io.github.stbench.questions.family.AreaChangesFamily;
import io.github.stbench.questions.family.HoursSinceSeenFamily;
import io.github.stbench.questions.family.LookFirstFamily;
import io.github.stbench.questions.family.ObjectWasFamily;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.places.SimulatedThing;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A red box is seen from the origin, one task after another. */
class HistoryTest {
    private static final Vec2 FIRST = new Vec2(2.5, -1.2);
    private static final Vec2 USUAL = new Vec2(2.5, 1.2);
    private static final Vec2 LAST = new Vec2(4.5, -0.8);

    private final Stage stage = new Stage();
    private final SimulatedThing box = stage.put(Stage.BOX, NamedColour.RED, 0, 0);

    @Test
    void objectWasAsksForAPlaceBetweenTheFirstAndTheLastOrForAThingThatTheTaskDidNotShow() {
        seeAt(FIRST, USUAL);
        stage.put(Stage.BIN, NamedColour.GREY, 3, 0);
        seeAt(LAST, LAST);
        var family = new ObjectWasFamily(AllowedThingPlacement.ANY);
        assertThat(stage.ask(family)).as("after 20 hours").isEmpty();

        seeAt(LAST);

        assertThat(stage.ask(family))
                .extracting(
                        question -> question.slots().get("task"),
                        question -> question.slots().get("kind"),
                        question -> question.gold().answer())
                .containsExactlyInAnyOrder(
                        tuple(1, "box", Answer.position(2.5, 1.2)), tuple(1, "pedal_bin", Answer.unknown()));
    }

    @Test
    void objectWasIsNotAskedWhileTheFirstOrLastSightingWouldDo() {
        seeAt(FIRST, USUAL);
        stage.put(Stage.BIN, NamedColour.GREY, 3, 0);
        seeAt(USUAL, USUAL, USUAL);

        assertThat(stage.ask(new ObjectWasFamily(AllowedThingPlacement.ANY))).isEmpty();
    }

    @Test
    void lookFirstNeedsALeadOfTwoTasksAndTheThingLastSeenElsewhere() {
        var family = new LookFirstFamily(AllowedThingPlacement.ANY);
        seeAt(FIRST, USUAL, USUAL, LAST);
        assertThat(stage.ask(family)).isEmpty();

        seeAt(USUAL, USUAL);
        assertThat(stage.ask(family)).isEmpty();

        seeAt(LAST);
        assertThat(stage.ask(family)).as("while the last day alone tells").isEmpty();

        passWithoutLooking();
        assertThat(Stage.answerable(stage.ask(family)))
                .extracting(question -> question.gold().answer())
                .containsExactly(Answer.position(2.5, 1.2));
        assertThat(Stage.unknown(stage.ask(family)))
                .extracting(QuestionWithGold::text)
                .singleElement()
                .asString()
                .contains("blue box");
    }

    @Test
    void lastSeenCountsTheHoursSinceTheLastSighting() {
        seeAt(FIRST, USUAL);
        passWithoutLooking();
        stage.look(0, 0, 180);

        // Two gaps of ten hours, and two frames.
        assertThat(Stage.answerable(stage.ask(new HoursSinceSeenFamily())))
                .extracting(question -> question.gold().answer())
                .containsExactly(Answer.hours(20.001));
    }

    @Test
    void lastSeenIsNotAskedAfterALaterGlimpse() {
        seeAt(USUAL, new Vec2(30, 0));
        stage.look(0, 0, 180);

        assertThat(stage.ask(new HoursSinceSeenFamily())).isEmpty();
    }

    @Test
    void areaChangesListsWhatWentAndWhatCameButNotWhatStayed() {
        stage.put(Stage.BIN, NamedColour.GREY, 3, 0);
        visitTwice(() -> stage.move(box, USUAL.x(), USUAL.y()));

        List<QuestionWithGold> asked = stage.ask(new AreaChangesFamily(5, 0));

        assertThat(Stage.answerable(asked))
                .extracting(
                        question -> question.slots().get("change"),
                        question -> question.slots().get("task"),
                        question -> question.gold().answer())
                .containsOnly(
                        tuple("gone", 1, Answer.positions(List.of(FIRST.toPoint()))),
                        tuple("come", 1, Answer.positions(List.of(USUAL.toPoint()))));
        assertThat(Stage.unknown(asked))
                .isNotEmpty()
                .allSatisfy(question -> assertThat(question.slots()).containsEntry("task", 0));
    }

    @Test
    void aThingWhoseSpotIsNowHiddenIsExcusedAndNotListed() {
        visitTwice(() -> {
            stage.remove(box);
            stage.slab(1.5, 1.6, -2, 0, 0, 2);
        });

        assertThat(stage.ask(new AreaChangesFamily(5, 0))).isEmpty();
        assertThat(Stage.answerable(stage.ask(new AreaChangesFamily(5, 1))))
                .anySatisfy(question -> assertThat(question.gold().grading().dontCare())
                        .extracting(GoldToleranceSpec.Circle::centre)
                        .containsExactly(FIRST));
    }

    private void visitTwice(Runnable change) {
        stage.look(30, 0, 0);
        stage.nextTaskAfter(10);
        seeAt(FIRST);
        change.run();
        stage.look(0, 0, 0);
        stage.linger(9);
    }

    private void seeAt(Vec2... places) {
        for (Vec2 place : places) {
            stage.move(box, place.x(), place.y());
            stage.look(0, 0, 0);
            stage.nextTaskAfter(10);
        }
    }

    private void passWithoutLooking() {
        stage.look(0, 0, 180);
        stage.nextTaskAfter(10);
    }
}
