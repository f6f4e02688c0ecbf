package io.github.stbench.llm.chat;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.AnswerType;
import io.github.stbench.Frame;
import io.github.stbench.Pose;
import io.github.stbench.Question;
import io.github.stbench.Status;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FrameSelectorTest {
    private static final byte[] JPEG = Frame.builder().build().jpeg();

    private final FrameSelector selector = new FrameSelector();

    @Test
    void aQuestionOnThePresentGetsTheLastFew() {
        IntStream.range(0, 20).forEach(x -> add(0, x, 0, 0));

        assertThat(pick(AnswerType.OFFSET, "Where is the nearest point of the red mug you can see now?"))
                .containsExactly(17, 18, 19);
    }

    @Test
    void aCorridorGetsTheFramesThatFacedIt() {
        add(0, 0, 0, 90);
        add(0, 0, 0, 180);
        add(0, 0, 0, -90);
        add(0, 0, 0, 0);

        assertThat(pick(AnswerType.NUMBER, "If you turned to your left, how far could you drive?"))
                .containsExactly(0, 3);
        assertThat(pick(AnswerType.NUMBER, "Going straight back, how far could you drive?"))
                .containsExactly(1, 3);
    }

    @Test
    void aMemoryGetsTheViewsThatDifferMost() {
        add(0, 0, 0, 0);
        IntStream.range(0, 10).forEach(waiting -> add(0, 5, 0, 0));
        add(0, 5, 0, 180);
        add(0, 5, 6, 0);
        IntStream.range(0, 10).forEach(waiting -> add(0, 5, 0, 0));

        assertThat(pick(AnswerType.POSITION, "Where did you last see the red mug?"))
                .containsExactly(0, 11, 12, 22);
    }

    @Test
    void aQuestionOnATaskGetsThatTaskAlone() {
        IntStream.range(0, 30).forEach(x -> add(x / 10, x, 0, 0));

        assertThat(pick(AnswerType.POSITIONS, "Where were the loose things during your second task?"))
                .hasSize(4)
                .allMatch(k -> k / 10 == 1);
    }

    private void add(int task, double x, double y, double yawDeg) {
        selector.add(Frame.builder()
                .k(selector.size())
                .pose(new Pose(x, y, 0, yawDeg))
                .status(new Status("navigating", task, Map.of()))
                .jpeg(JPEG)
                .build());
    }

    private List<Integer> pick(AnswerType type, String text) {
        return selector.pick(Question.builder(type, text).build(), 4).stream()
                .map(Frame::k)
                .toList();
    }
}
