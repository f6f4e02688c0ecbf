package io.github.stbench.core.results;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Answer;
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
 * @param answer as the system gave it
 * @param fault how the system broke over this question, if it did
 */
public record GradedQuestion(QuestionRow question, Answer gold, JsonNode answer, Row row, Optional<Throwable> fault) {

    public static GradedQuestion of(Case source, QuestionRow question, JsonNode answer, Optional<Throwable> fault) {
        Gold gold = source.goldOf(question);
        return new GradedQuestion(
                question,
                gold.answer(),
                answer,
                Row.of(source.info(), question.when(), gold, gold.grade(answer)),
                fault);
    }

    /** Such as "k18 clear_path -2.00 CATASTROPHE". */
    public String title() {
        String moment = question.when() == When.END ? "end" : "k" + question.step();
        return moment + " " + Text.oneLine(row.family(), 40) + " " + Text.signed(row.score(), 2)
                + (row.catastrophe() ? " CATASTROPHE" : "");
    }

    public String answerText() {
        return AnswerJson.describe(answer);
    }

    public String goldText() {
        return AnswerJson.describe(gold);
    }

    /** The title, answer and gold on one line. */
    public String line() {
        return title() + ": answer " + answerText() + "; gold " + goldText();
    }
}
