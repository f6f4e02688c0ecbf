package io.github.stbench.episodes.drive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.questions.random.SeededRandom;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AnswerNoiseTest {
    private static final SeededRandom DICE = SeededRandom.of("flaws");

    @Test
    void aBiasStretchesLengthsAndNothingElse() {
        List<Answer> others = List.of(
                Answer.unknown(),
                Answer.heading(-30),
                Answer.position(1, 2),
                Answer.positions(List.of(new Point(3, 4))));
        AnswerNoise noise = new AnswerNoise(0, 0.5);

        assertThat(noise.addTo(Answer.number(2), DICE)).isEqualTo(Answer.number(3));
        assertThat(noise.addTo(Answer.offset(2, -1), DICE)).isEqualTo(Answer.offset(3, -1.5));
        assertThat(others.stream().map(answer -> noise.addTo(answer, DICE))).isEqualTo(others);
    }

    @Test
    void noiseHasTheStatedSpreadAndNoDrift() {
        SeededRandom random = SeededRandom.of("spread");
        double[] errors = IntStream.range(0, 4000)
                .mapToDouble(i ->
                        Math.log(((Answer.Distance) new AnswerNoise(0.4, 0).addTo(Answer.number(1), random)).metres()))
                .toArray();

        assertThat(Arrays.stream(errors).average().orElseThrow()).isCloseTo(0, within(0.02));
        assertThat(Math.sqrt(Arrays.stream(errors).map(e -> e * e).average().orElseThrow()))
                .isCloseTo(0.4, within(0.02));
    }
}
