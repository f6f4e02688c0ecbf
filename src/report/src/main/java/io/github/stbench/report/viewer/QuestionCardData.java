package io.github.stbench.report.viewer;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.Answer;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.drawing.AgentDrawing;
import io.github.stbench.core.results.AskedLine;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.report.viewer.CaseGroundTruth.StoredQuestion;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One question with each run's answer to it. What neither the run nor the dataset supplies is null or empty.
 *
 * @param replies one for each run; null where a run has no answer to it
 */
record QuestionCardData(
        String qid,
        String family,
        NowOrMemory scope,
        @Nullable String age,
        boolean atEnd,
        @Nullable Integer step,
        @Nullable String text,
        String gold,
        List<MapMark> marks,
        EvidenceFrames evidence,
        List<@Nullable Reply> replies) {

    /** @param fault how the agent broke over the question, if it did */
    record Reply(
            String answer,
            double score,
            String scoreText,
            boolean catastrophe,
            @Nullable String fault,
            ScoreExplanation why,
            List<MapMark> marks,
            @Nullable AgentDrawing drawing) {}

    static QuestionCardData of(
            GradedQuestion any, List<Optional<GradedQuestion>> answers, Optional<StoredQuestion> truth) {
        ScoreRow row = any.row();
        return new QuestionCardData(
                row.qid(),
                row.family(),
                row.scope(),
                row.ageBand(),
                row.when() == QuestionTiming.END,
                truth.map(known -> known.asked().step())
                        .or(() -> any.asked().map(AskedLine::step))
                        .orElse(null),
                truth.map(known -> known.asked().text())
                        .or(() -> any.asked().map(AskedLine::text))
                        .map(Text::printable)
                        .orElse(null),
                truth.map(known -> AnswerJson.describe(known.gold().answer())).orElseGet(any::goldText),
                truth.map(MapMark::ofGold).orElse(List.of()),
                truth.map(EvidenceFrames::of).orElse(EvidenceFrames.NONE),
                answers.stream()
                        .map(answer -> answer.map(given -> reply(given, truth)).orElse(null))
                        .toList());
    }

    IntStream stepsShown() {
        return IntStream.concat(
                Stream.ofNullable(step).mapToInt(Integer::intValue),
                evidence.shown().stream().mapToInt(EvidenceFrames.EvidenceFrame::step));
    }

    OverviewData.ListedQuestion line(String caseId) {
        return new OverviewData.ListedQuestion(
                caseId,
                qid,
                family,
                scope,
                age,
                GradedQuestion.gistOf(requireNonNullElse(text, "")),
                gold,
                replies.stream()
                        .map(reply -> reply == null
                                ? null
                                : new OverviewData.ReplyLine(
                                        reply.answer(), reply.score(), reply.scoreText(), reply.catastrophe()))
                        .toList());
    }

    private static Reply reply(GradedQuestion given, Optional<StoredQuestion> truth) {
        ScoreRow row = given.row();
        Optional<Answer> answer = given.answer().flatMap(AnswerJson::read);
        return new Reply(
                given.answerText(),
                row.score(),
                Text.signed(row.score(), 2),
                row.catastrophe(),
                given.fault()
                        .map(fault -> Text.oneLine(String.valueOf(fault.getMessage()), 400))
                        .orElse(null),
                ScoreExplanation.of(given, truth.map(StoredQuestion::gold)),
                truth.flatMap(known -> answer.map(said -> MapMark.of(said, known)))
                        .orElse(List.of()),
                given.drawing().orElse(null));
    }
}
