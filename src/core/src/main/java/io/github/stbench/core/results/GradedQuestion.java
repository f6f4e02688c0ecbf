package io.github.stbench.core.results;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.drawing.AgentDrawing;
import io.github.stbench.core.realtime.Lateness;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.Gold;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A question with its answer and grade.
 *
 * @param asked empty in the Python tool's runs, which do not keep it
 * @param answer as the agent gave it; empty if a run has come without its case folders
 * @param fault how the agent broke over this question, if it did
 */
public record GradedQuestion(
        ScoreRow row, Optional<AskedLine> asked, Optional<JsonNode> answer, Optional<Throwable> fault) {
    private static final String NOT_KEPT = "not kept";

    public static GradedQuestion of(
            Case source, CaseQuestion question, JsonNode answer, Optional<Throwable> fault, boolean textOnly) {
        Gold gold = source.goldOf(question);
        ScoreRow row = ScoreRow.of(source.info(), question.when(), gold, gold.grade(answer))
                .withTextOnly(textOnly);
        return new GradedQuestion(row, Optional.of(AskedLine.of(question, gold)), Optional.of(answer), fault);
    }

    /**
     * One question over several repeats: their mean score, with the answer that most needs seeing. That is one the agent
     * broke on, else a catastrophe, else the one whose score is nearest the mean.
     */
    public static GradedQuestion meanOf(List<GradedQuestion> plays) {
        List<ScoreRow> rows = rows(plays);
        double mean = rows.stream().mapToDouble(ScoreRow::score).average().orElseThrow();
        GradedQuestion shown = Collections.min(
                plays,
                comparing((GradedQuestion play) -> play.fault.isEmpty())
                        .thenComparing(play -> !play.row.catastrophe())
                        .thenComparingDouble(play -> Math.abs(play.row.score() - mean)));
        return new GradedQuestion(shown.row.averaging(rows), shown.asked, shown.answer, shown.fault);
    }

    public static List<ScoreRow> rows(List<GradedQuestion> questions) {
        return questions.stream().map(GradedQuestion::row).toList();
    }

    /** Whether the agent broke where it could have done harm. That counts as harm, so breaking avoids no limit. */
    public boolean failedWhereHarmWasPossible() {
        return fault.isPresent() && row.canHarm();
    }

    /** Such as "k18 clear_path -2.00 CATASTROPHE". */
    public String title() {
        String moment = asked.filter(known -> row.when() == QuestionTiming.DURING)
                .map(known -> "k" + known.step())
                .orElse(row.when().word());
        return moment + " " + Text.oneLine(row.family(), 40) + " " + Text.signed(row.score(), 2)
                + (row.catastrophe() ? " CATASTROPHE" : "");
    }

    public String text() {
        return asked.map(known -> Text.oneLine(known.text(), 240)).orElse("");
    }

    public String gist() {
        return gistOf(asked.map(AskedLine::text).orElse(""));
    }

    /** The sentence that asks, without the rules around it. */
    public static String gistOf(String question) {
        List<String> sentences = List.of(question.split("(?<=[.?])\\s+", -1));
        return Text.oneLine(
                sentences.stream()
                        .filter(sentence -> sentence.endsWith("?"))
                        .findFirst()
                        .orElse(sentences.get(0)),
                120);
    }

    public String answerText() {
        return answer.map(AnswerJson::describe).orElse(NOT_KEPT);
    }

    public String goldText() {
        return asked.map(known -> AnswerJson.describe(known.gold())).orElse(NOT_KEPT);
    }

    /** The title, answer and gold on one line. */
    public String line() {
        return title() + ": answer " + answerText() + "; gold " + goldText()
                + lateness().map(late -> "; it " + late.text()).orElse("")
                + (row.repeats().isEmpty() ? "" : "; repeats " + repeatsText());
    }

    public Optional<AgentDrawing> drawing() {
        return asked.map(AskedLine::drawing);
    }

    public GradedQuestion with(AgentDrawing drawing) {
        return new GradedQuestion(row, asked.map(line -> line.drawn(drawing)), answer, fault);
    }

    public Optional<Lateness> lateness() {
        return asked.map(AskedLine::late);
    }

    public String repeatsText() {
        return row.plays().stream().map(play -> Text.signed(play.score(), 2)).collect(joining(" "));
    }
}
