package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.Asked;
import io.github.stbench.questions.asking.Examiner;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Grading;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.asking.Subject;
import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.simulator.Stage;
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
        public Answer read(Slots slots, Recollection memory, Standards standards) {
            return Answer.unknown();
        }

        @Override
        public Optional<Question> ask(Moment moment) {
            return Optional.of(new Question(
                    "?",
                    Map.of(),
                    Optional.of(new Subject.Keyed(name + moment.subjects().size())),
                    Gold.unknown(Grading.distance(1, Stage.STANDARDS))));
        }
    }

    private static final Syllabus SYLLABUS = new Syllabus(
            Stage.STANDARDS,
            new Syllabus.Pace(6, 4),
            List.of(Syllabus.Slot.of(new Eager("a"), 50).or(new Eager("b"), 50)),
            List.of(new Eager("end")),
            List.of(new Eager("review")));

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
    void endQuestionsComeLastButChooseFirstAndReviewsChooseLast() {
        List<Asked> asked = examine("case", new Stage());
        int all = asked.size();

        assertThat(asked.subList(all - 6, all))
                .allMatch(last -> last.atEnd() && last.after().k() == 79)
                .extracting(last -> last.question().subject().orElseThrow().key())
                .containsExactlyInAnyOrder("end0", "end1", "end2", "end3", "review" + (all - 2), "review" + (all - 1));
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
