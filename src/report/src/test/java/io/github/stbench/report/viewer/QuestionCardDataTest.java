package io.github.stbench.report.viewer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import io.github.stbench.Pose;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.StoredFrame;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.scoring.AnswerJson;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class QuestionCardDataTest {
    private static final Path DATASET = Path.of(System.getProperty("conformance.dir"), "official-layout");
    private static final String LATE_START = "4d3ff510e1759a3c";
    private static final String THREE_TASKS = "b54c0b1a53c39523";

    @Test
    void stepsCountFromTheCasesStart() {
        QuestionCardData card = card(LATE_START, "4a38bf0b40e8d156", Answer.unknown());

        assertThat(card.step()).isEqualTo(11 - 7);
        assertThat(card.stepsShown()).containsExactly(4, 0, 3);
    }

    @Test
    void anOffsetLandsOnTheThingItIsAbout() {
        CaseGroundTruth truth = truth(THREE_TASKS);
        QuestionCardData card = card(THREE_TASKS, "e6701907413eee1a", Answer.offset(1.5571, -0.9053));
        StoredFrame frame = truth.source().frames().get(18);

        MapPoint gold = card.marks().get(0).points().get(0);
        Answer.Offset back = frame.camera().offsetTo(new Point(gold.x(), gold.y()));
        assertThat(back.ahead()).isCloseTo(1.5571, within(0.002));
        assertThat(back.left()).isCloseTo(-0.9053, within(0.002));
        assertThat(card.replies().get(0).marks()).isEqualTo(card.marks());
        assertThat(card.evidence().things())
                .map(id -> truth.world().thing(id).orElseThrow().name())
                .containsExactly("black bag");
        assertThat(card.evidence().shown().get(0).spots()).hasSize(1);
    }

    @Test
    void aFreeRunStartsAtTheBodysEdgeAfterTheTurn() {
        Pose pose = truth(LATE_START).source().frames().get(4).pose();

        List<Point> run = card(LATE_START, "9aefcd2855a366bf", Answer.unknown()).marks().get(0).points().stream()
                .map(xy -> new Point(xy.x(), xy.y()))
                .toList();

        assertThat(pose.turnTo(run.get(1))).isCloseTo(90, within(0.1));
        assertThat(pose.position().distanceTo(run.get(0))).isCloseTo(0.17, within(0.002));
        assertThat(run.get(0).distanceTo(run.get(1))).isCloseTo(5, within(0.002));
    }

    @Test
    void aThingThatIsCarriedAwayLeavesTheMap() {
        TopDownWorld.ThingOutline mug =
                truth(THREE_TASKS).world().thing("E0004").orElseThrow();

        assertThat(mug.middleAt(6)).isPresent();
        assertThat(mug.middleAt(7)).isEmpty();
    }

    @Test
    void aCatastropheIsExplainedWithItsNumbers() {
        ScoreExplanation why = card(THREE_TASKS, "2986ca3ce8991e0d", Answer.number(0.6))
                .replies()
                .get(0)
                .why();

        assertThat(why.summary()).contains("Off by 0.20 m, on the harmful side", "claims room", "scores -3");
        assertThat(why.quarters())
                .extracting(quarter -> Math.round(100 * quarter.earned()), ScoreExplanation.Quarter::rule)
                .containsExactly(
                        tuple(
                                0L,
                                "Right about whether the robot has the 0.49 m it needs; if it has, between half and double the truth."),
                        tuple(100L, "Whole within 0.21 m, gone at 0.42 m."),
                        tuple(13L, "Whole within 0.11 m, gone at 0.21 m."),
                        tuple(0L, "Whole within 0.05 m, gone at 0.11 m."));
    }

    @Test
    void answersWithoutAnErrorToMeasureAreExplainedToo() {
        assertThat(summary("dd6b1351ba7791fd", Answer.unknown())).contains("and the agent said so");
        assertThat(summary("dd6b1351ba7791fd", Answer.number(1))).contains("anything but unknown is wrong");
        assertThat(summary("f3c360f06764fb3b", Answer.unknown())).contains("neither earns nor costs");
        assertThat(summary("f3c360f06764fb3b", Answer.heading(0))).contains("no answer of the kind asked for");
    }

    @Test
    void theLargestAnswerStaysDrawable() {
        QuestionCardData card =
                card(THREE_TASKS, "e6701907413eee1a", Answer.offset(Double.MAX_VALUE, -Double.MAX_VALUE));

        assertThat(PageAssembler.json(card)).contains("over 1,000 km").doesNotContain("Infinity", "NaN");
    }

    private static String summary(String qid, Answer answer) {
        return card(THREE_TASKS, qid, answer).replies().get(0).why().summary();
    }

    private static QuestionCardData card(String caseId, String qid, Answer answer) {
        CaseGroundTruth.StoredQuestion question = truth(caseId).about(qid).orElseThrow();
        GradedQuestion graded = GradedQuestion.of(
                question.source(), question.asked(), AnswerJson.write(answer), Optional.empty(), false);
        return QuestionCardData.of(graded, List.of(Optional.of(graded)), Optional.of(question));
    }

    private static CaseGroundTruth truth(String caseId) {
        return CaseGroundTruth.of(Case.read(
                DATASET,
                CaseIndex.read(DATASET).stream()
                        .filter(info -> info.id().equals(caseId))
                        .findFirst()
                        .orElseThrow()));
    }
}
