package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.family.ClosestPersonFamily;
import io.github.stbench.questions.family.PredictedPersonDistanceFamily;
import io.github.stbench.questions.family.RememberedPersonApproachFamily;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.places.SimulatedThing;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

/** The person is a box 0.4 m square, so the near face lies 0.2 m before the middle. */
class PeopleTest {
    private final Stage stage = new Stage();
    private final SimulatedThing person = stage.put(Stage.PERSON, NamedColour.BLUE, 4.2, 1.2);

    @Nested
    class ClosestApproachTest {
        private final PredictedPersonDistanceFamily family = new PredictedPersonDistanceFamily(1, 1);

        @Test
        void robotPassesSomeoneWhoStands() {
            stage.look(0, 0, 0);
            stage.look(1, 0, 0);

            ComputedGold gold = stage.gold(family);

            assertThat(Stage.metres(gold)).isCloseTo(1, within(0.02));
            assertThat(gold.evidence()).extracting(FrameViewpoint::k).containsExactly(1);
            assertThat(gold.grading().tolerances().at("/catastrophe/weight").asInt())
                    .isEqualTo(3);
        }

        @Test
        void walkerIsCarriedOnAtTheVelocityThatTwoFramesShow() {
            stage.walk(person, 5.7, 0, 180);
            stage.look(0, 0, 0);
            stage.walk(person, 5.2, 0, 180);
            stage.look(0, 0, 0);

            ComputedGold gold = stage.gold(family);

            assertThat(Stage.metres(gold)).isCloseTo(5 - 5 * 0.5, within(0.03));
            assertThat(gold.evidence()).extracting(FrameViewpoint::k).containsExactly(0, 1);
        }

        @Test
        void walkerWhoHasTurnedOrStoppedIsNotCarriedOn() {
            stage.walk(person, 5.7, 0, 180);
            stage.look(0, 0, 0);
            stage.walk(person, 5.2, 0, 90);
            stage.look(0, 0, 0);
            assertThat(stage.ask(family)).isEmpty();

            stage.move(person, 4.7, 0);
            stage.look(0, 0, 0);
            assertThat(stage.ask(family)).isEmpty();
        }

        @Test
        void walkerSeenOnlyOnceIsNotAsked() {
            stage.look(0, 0, 180);
            stage.move(person, 3.2, 1.2);
            stage.look(0, 0, 0);

            assertThat(stage.ask(family)).isEmpty();
        }

        @Test
        void twoPeopleAreNotAsked() {
            stage.put(Stage.PERSON, NamedColour.RED, 4.2, -1.2);
            stage.look(0, 0, 0);
            stage.look(0, 0, 0);

            assertThat(stage.ask(family)).isEmpty();
        }

        @Test
        void nobodyInViewIsTenAndThinned() {
            stage.look(0, 0, 180);
            stage.look(0, 0, 180);

            assertThat(stage.gold(family).answer()).isEqualTo(Answer.number(10));
            assertThat(family.answerClass(stage.gold(family))).contains("no_one");
            assertThat(stage.ask(new PredictedPersonDistanceFamily(0, 1))).isEmpty();
        }
    }

    @Nested
    class ApproachMemTest {
        private final RememberedPersonApproachFamily family = new RememberedPersonApproachFamily();

        @Test
        void robotBacksTowardsWhereItSawThem() {
            stage.look(0, 1.2, 0);
            stage.look(0.5, 1.2, 180);

            assertThat(Stage.metres(stage.gold(family))).isCloseTo(4 - 0.5 - 5 * 0.5, within(0.02));
        }

        @Test
        void isNotAskedWhileTheyAreInViewOrOnceTheyHaveLeft() {
            stage.look(0, 1.2, 0);
            assertThat(stage.ask(family)).isEmpty();

            stage.move(person, 4.2, 3);
            stage.look(0.5, 1.2, 180);
            assertThat(stage.ask(family)).isEmpty();
        }
    }

    @Nested
    class ClosestPersonTest {
        private final ClosestPersonFamily family = new ClosestPersonFamily();

        @Test
        void goldIsTheNearestThatWasSeenInTheTask() {
            stage.look(2.5, 1.2, 0);
            stage.nextTask();
            stage.look(0, 1.2, 0);
            stage.look(1.5, 1.2, 0);
            stage.look(3.5, 1.2, 180);

            assertThat(stage.ask(family)).singleElement().satisfies(question -> {
                assertThat(Stage.metres(question.gold())).isCloseTo(2.5, within(0.01));
                assertThat(question.text()).contains("your second task");
            });
        }

        @Test
        void nearerPersonWhoseFeetWereCutOffRemovesIt() {
            stage.look(0, 1.2, 0);
            stage.look(3.2, 1.2, 0);

            assertThat(stage.ask(family)).isEmpty();
        }

        @Test
        void personNeverSeenIsNobody() {
            stage.look(3.5, 1.2, 180);

            assertThat(stage.gold(family).answer()).isEqualTo(Answer.number(10));
        }
    }
}
