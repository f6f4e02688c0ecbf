package io.github.stbench.core.dataset;

import io.github.stbench.AnswerType;
import io.github.stbench.Question;
import io.github.stbench.core.dataset.format.QuestionLine;
import io.github.stbench.core.json.LocatedJson;
import java.util.Set;

/**
 * A question as a case asks it.
 *
 * @param step the case's frame that the question follows; the last one for an end question
 * @param needs what a channel must provide for the question to be fair
 */
public record CaseQuestion(
        String qid, QuestionTiming when, int step, String text, AnswerType answerType, Set<String> needs) {

    /** @param row where the line was read, for errors */
    static CaseQuestion of(QuestionLine line, LocatedJson row, CaseWindow window) {
        Integer k = line.decisionK();
        if (k != null) {
            row.get("decision_k")
                    .expect(
                            window.k0() <= k && k < window.k1(),
                            "one of the case's frames, " + window.k0() + " to " + (window.k1() - 1));
        }
        return new CaseQuestion(
                line.qid(),
                k == null ? QuestionTiming.END : QuestionTiming.DURING,
                k == null ? window.steps() - 1 : k - window.k0(),
                line.text(),
                line.wanted(),
                Set.copyOf(line.needs()));
    }

    public Question toQuestion() {
        return Question.builder(answerType, text)
                .afterJob(when == QuestionTiming.END)
                .build();
    }
}
