package io.github.stbench.simulator.question;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.AnswerType;
import io.github.stbench.simulator.Stage;
import io.github.stbench.simulator.world.Colour;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExaminerTest {

    /** Asks whenever it is drawn. */
    private record Eager(String name) implements Family {
        @Override
        public AnswerType answerType() {
            return AnswerType.NUMBER;
        }

        @Override
        public Optional<Question> ask(Moment moment) {
            return Optional.of(new Question(
                    "?",
                    Map.of(),
                    name + moment.subjects().size(),
                    Gold.unknown(Grading.distance(1, Stage.STANDARDS))));
        }
    }

    private static final Syllabus SYLLABUS = new Syllabus(
            Stage.STANDARDS,
            List.of(new Syllabus.Slot(
                    List.of(new Syllabus.Share(new Eager("a"), 50), new Syllabus.Share(new Eager("b"), 50)))),
            6,
            4,
            List.of(new Eager("end")),
            2);

    @Test
    void looksKeepApartAndOffTheEndsOfATask() {
        List<Integer> steps = examine("case", new Stage()).stream()
                .filter(asked -> !asked.atEnd())
                .map(asked -> asked.after().k())
                .toList();

        assertThat(steps)
                .hasSizeBetween(10, 14)
                .allSatisfy(k -> assertThat(k % 40).isBetween(4, 38));
        assertThat(IntStream.range(1, steps.size()).map(i -> steps.get(i) - steps.get(i - 1)))
                .allMatch(gap -> gap >= 4);
    }

    @Test
    void endQuestionsComeLastButChooseFirst() {
        List<Asked> asked = examine("case", new Stage());

        assertThat(asked.subList(asked.size() - 4, asked.size()))
                .extracting(last -> last.question().subject())
                .containsExactlyInAnyOrder("end0", "end1", "end2", "end3");
    }

    @Test
    void drawsFollowTheCaseAndIgnoreTheWorld() {
        Stage furnished = new Stage();
        furnished.put(Stage.BOX, Colour.RED, 2, 0);

        assertThat(draws("case", furnished))
                .isEqualTo(draws("case", new Stage()))
                .isNotEqualTo(draws("other", new Stage()));
    }

    private static List<String> draws(String caseId, Stage stage) {
        return examine(caseId, stage).stream()
                .map(asked -> asked.family().name() + asked.after().k())
                .toList();
    }

    private static List<Asked> examine(String caseId, Stage stage) {
        stage.look(0, 0, 0);
        stage.linger(39);
        stage.nextTask();
        stage.linger(40);
        return Examiner.examine(SYLLABUS, List.of(), caseId, stage.tasks(), stage.footage());
    }
}
