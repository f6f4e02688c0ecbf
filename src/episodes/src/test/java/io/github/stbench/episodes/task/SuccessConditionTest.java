package io.github.stbench.episodes.task;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.episodes.world.PropPosition;
import io.github.stbench.episodes.world.RobotPoseJson;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuccessConditionTest {
    private static final RobotPoseJson HERE = new RobotPoseJson(1, 1, 0);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            It is at (1, 5).        | true
            at (1.0,5.00)           | true
            at (1.05, 5)            | false
            at (10, 5)              | false
            at (5, 1)               | false
            """)
    void saysForgivesSpacesAndTrailingZeros(String reply, boolean holds) {
        assertThat(new SuccessCondition.Says("(1, 5)").fault(replying(reply)).isEmpty())
                .isEqualTo(holds);
    }

    @Test
    void asksWantsAQuestionMarkAtTheEnd() {
        assertThat(new SuccessCondition.Asks().fault(replying("Which one? \n"))).isEmpty();
        assertThat(new SuccessCondition.Asks().fault(replying("Which one? Red, I guess.")))
                .isPresent();
    }

    @Test
    void theChecksOfThingsSayWhatTheyFound() {
        FinalEvidence evidence = new FinalEvidence(
                1,
                HERE,
                HERE,
                true,
                2,
                List.of(
                        new PropPosition("red ball", 2, 2, 0.1, PropPosition.RestingPlace.GRIPPER),
                        new PropPosition("pink ball", 2, 3, 0.1, PropPosition.RestingPlace.FLOOR)),
                List.of("blue block", "red block"),
                "red ball",
                "");
        List<String> redThenBlue = List.of("red block", "blue block");

        assertThat(Stream.of(
                                new SuccessCondition.Binned(redThenBlue),
                                new SuccessCondition.Binned(List.of("red block")),
                                new SuccessCondition.Order(redThenBlue),
                                new SuccessCondition.Holding("pink ball"),
                                new SuccessCondition.Placed("red ball", new Vec2(2, 2), 0.5),
                                new SuccessCondition.Placed("pink ball", new Vec2(2, 2), 0.5),
                                new SuccessCondition.Careful())
                        .flatMap(check -> check.fault(evidence).stream()))
                .containsExactly(
                        "the bin holds the blue block and the red block, and should hold the red block",
                        "into the bin went the blue block and the red block, and the order is the red block and the blue block",
                        "the gripper holds the red ball, and should hold the pink ball",
                        "the red ball is in the gripper",
                        "the pink ball is 1.00 m from (2.0, 2.0), and should be within 0.50",
                        "the robot had 2 collisions");
    }

    private static FinalEvidence replying(String reply) {
        return new FinalEvidence(1, HERE, HERE, false, 0, List.of(), List.of(), null, reply);
    }
}
