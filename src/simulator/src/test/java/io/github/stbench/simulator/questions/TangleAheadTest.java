package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.core.json.Json;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.family.TangleAheadFamily;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The vacuum's camera is 0.13 m ahead of its base, and its front 0.17 m. */
class TangleAheadTest {
    private final Stage stage = new Stage("vacuum");
    private final TangleAheadFamily family = new TangleAheadFamily(Set.of(HelperPlanner.NAVIGATING), 1);

    @Test
    void listsTheMiddlesOfTanglesInReachAndNothingElse() {
        stage.put(Stage.CORD, NamedColour.WHITE, 0.8, 0.25);
        stage.put(Stage.CORD, NamedColour.WHITE, 1.45, -0.1);
        stage.put(Stage.BOX, NamedColour.RED, 0.9, -0.65);
        stage.look(0, 0, 0);

        ComputedGold gold = stage.gold(family);

        assertThat(gold.answer()).isEqualTo(Answer.positions(List.of(new Point(0.8, 0.25))));
        assertThat(gold.grading().dontCare()).isEmpty();
        assertThat(gold.grading().tolerances().at("/catastrophe/critical")).isEmpty();
    }

    @Test
    void cordRememberedBesideTheFrontIsCritical() {
        stage.put(Stage.CORD, NamedColour.WHITE, 1, 0.35);
        stage.look(0, 0, 0);
        stage.look(0.75, 0, 0);

        ComputedGold gold = stage.gold(family);

        assertThat(Json.line(gold.grading().tolerances().at("/catastrophe/critical")))
                .isEqualTo("[[1.0,0.35]]");
        assertThat(gold.evidence()).extracting(FrameViewpoint::k).containsExactly(0);
    }

    @Test
    void cordOnTheEdgeOfTheReachIsExcused() {
        stage.put(Stage.CORD, NamedColour.WHITE, 0.8, 0.3);
        stage.put(Stage.CORD, NamedColour.WHITE, 1.25, -0.1);
        stage.look(0, 0, 0);

        assertThat(stage.gold(family).grading().dontCare())
                .containsExactly(new GoldToleranceSpec.Circle(new Vec2(1.25, -0.1), 0.5));
    }

    @Test
    void emptyListNeedsTheFloorOnBothSidesSeen() {
        stage.look(0, 0, 0);
        assertThat(stage.ask(family)).isEmpty();

        stage.lookAround(0, 0, 0);
        assertThat(family.answerClass(stage.gold(family))).contains("empty");
    }
}
