package io.github.stbench.simulator.questions;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionGenerator;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.asking.ScheduledQuestion;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.Stage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExaminerTest {

    /** Asks whenever it is drawn. */
    private record Eager(String name) implements QuestionFamily {
        @Override
        public AnswerType answerType() {
            return AnswerType.NUMBER;
        }

        @Override
        public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
            return Answer.unknown();
        }

        @Override
        public Optional<QuestionWithGold> ask(AskingMoment moment) {
            return Optional.of(new QuestionWithGold(
                    name + moment.subjects().size() + "?",
                    Map.of(),
                    Optional.of(
                            new QuestionSubject.Keyed(name + moment.subjects().size())),
                    ComputedGold.unknown(GoldToleranceSpec.distance(1, Stage.STANDARDS))));
        }
    }

    private static final QuestionSchedule SCHEDULE = new QuestionSchedule(
            Stage.STANDARDS,
            new QuestionSchedule.AskingPace(6, 4),
            List.of(QuestionSchedule.Slot.of(new Eager("a"), 50).or(new Eager("b"), 50)),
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
        List<ScheduledQuestion> asked = examine("case", new Stage());
        int all = asked.size();

        assertThat(asked.subList(all - 6, all))
                .allMatch(last -> last.atEnd() && last.after().k() == 79)
                .extracting(last -> last.question().subject().orElseThrow().key())
                .containsExactlyInAnyOrder("end0", "end1", "end2", "end3", "review" + (all - 2), "review" + (all - 1));
    }

    @Test
    void drawsFollowTheCaseAndIgnoreTheWorld() {
        Stage furnished = new Stage();
        furnished.put(Stage.BOX, NamedColour.RED, 2, 0);

        assertThat(draws("case", furnished))
                .isEqualTo(draws("case", new Stage()))
                .isNotEqualTo(draws("other", new Stage()));
    }

    private static List<String> draws(String caseId, Stage stage) {
        return examine(caseId, stage).stream()
                .map(asked -> asked.family().name() + asked.after().k())
                .toList();
    }

    private static List<ScheduledQuestion> examine(String caseId, Stage stage) {
        stage.look(0, 0, 0);
        stage.linger(39);
        stage.nextTask();
        stage.linger(40);
        return QuestionGenerator.examine(SCHEDULE, List.of(), caseId, stage.tasks(), stage.observed());
    }
}
