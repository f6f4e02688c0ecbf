package io.github.stbench.core.results;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.dataset.When;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.Gold;
import io.github.stbench.core.statistics.Row;
import java.util.Optional;

/**
 * A question with its answer and grade.
 *
 * @param asked empty in the Python tool's runs, which do not keep it
 * @param answer as the system gave it; empty if a run has come without its case folders
 * @param fault how the system broke over this question, if it did
 */
public record GradedQuestion(Row row, Optional<Asked> asked, Optional<JsonNode> answer, Optional<Throwable> fault) {
    private static final String NOT_KEPT = "not kept";

    public static GradedQuestion of(Case source, QuestionRow question, JsonNode answer, Optional<Throwable> fault) {
        Gold gold = source.goldOf(question);
        Row row = Row.of(source.info(), question.when(), gold, gold.grade(answer));
        return new GradedQuestion(row, Optional.of(Asked.of(question, gold)), Optional.of(answer), fault);
    }

    /** Such as "k18 clear_path -2.00 CATASTROPHE". */
    public String title() {
        String moment = asked.filter(known -> row.when() == When.DURING)
                .map(known -> "k" + known.step())
                .orElse(row.when().word());
        return moment + " " + Text.oneLine(row.family(), 40) + " " + Text.signed(row.score(), 2)
                + (row.catastrophe() ? " CATASTROPHE" : "");
    }

    public String text() {
        return asked.map(known -> Text.oneLine(known.text(), 240)).orElse("");
    }

    public String answerText() {
        return answer.map(AnswerJson::describe).orElse(NOT_KEPT);
    }

    public String goldText() {
        return asked.map(known -> AnswerJson.describe(known.gold())).orElse(NOT_KEPT);
    }

    /** The title, answer and gold on one line. */
    public String line() {
        return title() + ": answer " + answerText() + "; gold " + goldText();
    }
}
