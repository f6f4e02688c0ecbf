package io.github.stbench.core.dataset;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.AnswerType;
import io.github.stbench.Question;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.scoring.AnswerJson;
import java.util.List;
import java.util.Set;

/**
 * One row of {@code questions.jsonl}.
 *
 * @param step the case's step that the question follows; the last one for an end question
 * @param needs what a channel must provide for the question to be fair
 */
public record QuestionRow(String qid, When when, int step, String text, AnswerType answerType, Set<String> needs) {
    private static final List<String> KEYS =
            List.of("qid", "when", "decision_k", "text", "answer_type", "template", "slots", "needs");

    static QuestionRow read(Fields row, Window window) {
        row.allowOnly(KEYS);
        row.get("template").text();
        row.get("slots").asObject();
        When when = row.get("when").oneOf(When.class);
        return new QuestionRow(
                row.get("qid").id(),
                when,
                step(row.get("decision_k"), when, window),
                row.get("text").text(),
                row.get("answer_type").oneOf(List.of(AnswerType.values()), AnswerJson::word),
                row.get("needs").list().stream()
                        .map(need -> need.oneOf("rgb", "depth", "pose", "status", "detections", "see"))
                        .collect(toSet()));
    }

    /** The question as an agent gets it. */
    public Question toQuestion() {
        return Question.builder(answerType, text).afterJob(when == When.END).build();
    }

    private static int step(Fields keyframe, When when, Window window) {
        if (when == When.END) {
            keyframe.expect(keyframe.node().isNull(), "null for an end question");
            return window.steps() - 1;
        }
        int k = keyframe.integer();
        keyframe.expect(
                window.k0() <= k && k < window.k1(),
                "one of the case's frames, " + window.k0() + " to " + (window.k1() - 1));
        return k - window.k0();
    }
}
