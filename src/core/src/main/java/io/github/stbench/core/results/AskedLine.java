package io.github.stbench.core.results;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.Gold;

/**
 * One line of a case's {@code asked.jsonl}, which lets a run be explained without its dataset.
 *
 * @param step the case's frame that the question followed
 */
public record AskedLine(String qid, int step, String text, JsonNode gold) {

    static AskedLine of(CaseQuestion question, Gold gold) {
        return new AskedLine(question.qid(), question.step(), question.text(), AnswerJson.write(gold.answer()));
    }
}
