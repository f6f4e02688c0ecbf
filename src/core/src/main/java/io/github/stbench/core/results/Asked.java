package io.github.stbench.core.results;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.Gold;

/**
 * One line of a case's {@code asked.jsonl}, which lets a run be explained without its dataset.
 *
 * @param step the case's step that the question followed
 */
public record Asked(String qid, int step, String text, JsonNode gold) {

    static Asked of(QuestionRow question, Gold gold) {
        return new Asked(question.qid(), question.step(), question.text(), AnswerJson.write(gold.answer()));
    }
}
