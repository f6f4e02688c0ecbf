package io.github.stbench.core.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.drawing.AgentDrawing;
import io.github.stbench.core.realtime.Lateness;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.Gold;
import org.jspecify.annotations.Nullable;

/**
 * One line of a case's {@code asked.jsonl}, which lets a run be explained without its dataset.
 *
 * @param step the case's frame that the question followed
 * @param late in real time, if the answer missed its deadline
 */
public record AskedLine(
        String qid,
        int step,
        String text,
        JsonNode gold,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Lateness late,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable AgentDrawing drawing) {
    public AskedLine answered(@Nullable Lateness lateness) {
        return new AskedLine(qid, step, text, gold, lateness, drawing);
    }

    AskedLine drawn(AgentDrawing belief) {
        return new AskedLine(qid, step, text, gold, late, belief);
    }

    static AskedLine of(CaseQuestion question, Gold gold) {
        return new AskedLine(
                question.qid(), question.step(), question.text(), AnswerJson.write(gold.answer()), null, null);
    }
}
