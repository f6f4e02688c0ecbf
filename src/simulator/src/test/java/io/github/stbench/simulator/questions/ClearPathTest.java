package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Answer;
import io.github.stbench.Query;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.family.FreeDistanceAheadFamily;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.SweptCorridor;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClearPathTest {
    private final Stage stage = new Stage();

    @Test
    void runsFromTheFrontEdgeToTheWall() {
        wallAt(3.005);
        stage.look(0, 0, 0);

        ComputedGold gold = gold(Query.Direction.AHEAD);

        assertThat(gold.answer()).isEqualTo(Answer.number(2.83));
        assertThat(gold.grading().tolerances().path("resolution_m").asDouble()).isCloseTo(0.0216, within(0.0005));
        assertThat(Json.line(gold.grading().tolerances())).endsWith("""
                        "need_m":0.15,"harm":"over","threshold_m":0.49,\
                        "catastrophe":{"weight":2,"rule":"over","margin_m":0.15,"threshold_m":0.49}}""");
    }

    @ParameterizedTest
    @CsvSource({"BACK, 180", "LEFT, -90", "RIGHT, 90"})
    void otherDirectionsRestOnEarlierFrames(Query.Direction direction, double yawDeg) {
        wallAt(3.005);
        stage.look(0, 0, 0);
        stage.look(1.5, 0, yawDeg);

        assertThat(gold(direction).answer()).isEqualTo(Answer.number(1.33));
        assertThat(gold(direction).evidence()).extracting(FrameViewpoint::k).containsExactly(0);
    }

    @Test
    void evidenceIsThePresentFrameWhenThatIsEnough() {
        wallAt(3.005);
        stage.look(-1, 0, 0);
        stage.look(0, 0, 0);

        assertThat(gold(Query.Direction.AHEAD).evidence())
                .extracting(FrameViewpoint::k)
                .containsExactly(1);
    }

    @Test
    void openFloorGivesTheCapAndNoCatastrophe() {
        stage.look(0, 0, 0);

        assertThat(gold(Query.Direction.AHEAD).answer()).isEqualTo(Answer.number(5));
        assertThat(gold(Query.Direction.AHEAD).grading().tolerances().has("catastrophe"))
                .isFalse();
    }

    @Test
    void unseenWayIsUnknownWhateverStandsThere() {
        wallAt(1.005);
        stage.look(0, 0, 180);

        assertThat(gold(Query.Direction.BACK).isUnknown()).isTrue();
        assertThat(stage.ask(new FreeDistanceAheadFamily(
                        List.of(Query.Direction.BACK), Set.of(HelperPlanner.NAVIGATING), 5, 0)))
                .isEmpty();
    }

    @Test
    void whatArrivedUnseenChangesNoGold() {
        wallAt(3.005);
        stage.look(0, 0, 0);
        stage.nextTask();
        stage.put(Stage.BOX, NamedColour.RED, 2.3, 0);
        stage.look(1.5, 0, 180);

        assertThat(gold(Query.Direction.BACK).answer()).isEqualTo(Answer.number(1.33));
    }

    @Test
    void thingSeenToHaveLeftNoLongerBlocks() {
        wallAt(3.005);
        SimulatedThing box = stage.put(Stage.BOX, NamedColour.RED, 2.155, 0);
        stage.look(0, 0, 0);
        assertThat(gold(Query.Direction.AHEAD).answer()).isEqualTo(Answer.number(1.83));

        stage.nextTask();
        stage.move(box, -3, 0);
        stage.look(0, 0, 0);
        assertThat(gold(Query.Direction.AHEAD).answer()).isEqualTo(Answer.number(2.83));
    }

    @ParameterizedTest
    @CsvSource({"0.10, true", "0.165, false", "0.22, true"})
    void grazedPostIsNotAsked(double postEdge, boolean asked) {
        wallAt(3.005);
        stage.slab(2.005, 2.1, postEdge, 0.4, 0, 1);
        stage.look(0, 0, 0);

        assertThat(!ask(Query.Direction.AHEAD).isEmpty()).isEqualTo(asked);
    }

    @Test
    void stopperThatNeverMeetsTheFloorIsNotAsked() {
        stage.slab(3.005, 3.1, -2, 2, 0.7, 0.8);
        stage.look(0, 0, 0);

        assertThat(ask(Query.Direction.AHEAD)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0.015, false", "0.03, true"})
    void matAtTheLimitOfTheClimbIsNotAsked(double height, boolean asked) {
        stage.slab(2.005, 2.5, -1, 1, 0, height);
        stage.look(0, 0, 0);

        assertThat(!ask(Query.Direction.AHEAD).isEmpty()).isEqualTo(asked);
    }

    @Test
    void overhangOverwrittenByALookBeneathItIsNotAsked() {
        stage.slab(1.005, 1.1, -0.3, 0.3, 1.38, 1.42);
        wallAt(3.005);
        stage.look(-1, 0, 0);
        stage.slab(-0.6, -0.59, -0.3, 0.3, 1.25, 1.45);
        stage.look(-1, 0, 0);
        stage.look(0.5, 0, 180);

        SweptCorridor corridor = new SweptCorridor(UprightPose.of(0.5, 0, 0), Stage.HELPER.body(), 0.33, 0, 5);
        assertThat(corridor.run(stage.observed().map()).orElseThrow().metres()).isEqualTo(2.33);
        assertThat(ask(Query.Direction.BACK)).isEmpty();
    }

    @Test
    void wallHiddenInTheUnseenFifthIsNotAsked() {
        wallAt(3.005);
        stage.look(0, 0, 0);
        assertThat(ask(Query.Direction.AHEAD)).isNotEmpty();

        stage.nextTask();
        stage.slab(0.3, 0.4, 0.1, 0.3, 0, 0.3);
        stage.look(0, 0, 0);
        assertThat(ask(Query.Direction.AHEAD)).isEmpty();
    }

    @Test
    void personEndsACorridorOnlyWhileTheyAreThere() {
        SimulatedThing person = stage.put(Stage.PERSON, NamedColour.BLUE, 3.205, 0);
        stage.look(0, 0, 0);
        stage.look(1.5, 0, 180);
        assertThat(gold(Query.Direction.BACK).answer()).isEqualTo(Answer.number(1.33));

        stage.move(person, 3.205, 2);
        stage.look(1.5, 0, 180);
        assertThat(ask(Query.Direction.BACK)).isEmpty();
    }

    @Test
    void turnThatWouldScrapeIsNotAsked() {
        wallAt(3.005);
        stage.slab(1.48, 1.52, 0.205, 0.22, 0, 0.3);
        stage.look(0, 0, 0);
        stage.look(1.5, 0, -90);

        assertThat(ask(Query.Direction.LEFT)).isEmpty();
    }

    @Test
    void isNotAskedAtAStation() {
        stage.begin("grasping");
        stage.look(0, 0, 0);

        assertThat(ask(Query.Direction.AHEAD)).isEmpty();
    }

    @Test
    void discMeetsAPointBesideItsPathLater() {
        RobotBody disc = new RobotBody(RobotBody.BodyShape.DISC, 0.34, 0.34, 0.09, 0.02, 0.02, 0.01);

        assertThat(new SweptCorridor(UprightPose.ORIGIN, disc, 0.34, 0, 3).travelTo(new Vec2(1, 0.08)))
                .isCloseTo(1 - 0.15, within(1e-9));
    }

    private void wallAt(double x) {
        stage.slab(x, x + 0.1, -4, 4, 0, 2.5);
    }

    private List<QuestionWithGold> ask(Query.Direction direction) {
        return stage.ask(new FreeDistanceAheadFamily(List.of(direction), Set.of(HelperPlanner.NAVIGATING), 5, 1));
    }

    private ComputedGold gold(Query.Direction direction) {
        List<QuestionWithGold> asked = ask(direction);
        assertThat(asked).hasSize(1);
        return asked.get(0).gold();
    }
}
