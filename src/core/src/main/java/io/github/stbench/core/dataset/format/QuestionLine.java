package io.github.stbench.core.dataset.format;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.AnswerType;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.NullableKey;
import io.github.stbench.core.scoring.AnswerJson;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of {@code questions.jsonl}.
 *
 * @param when {@code during} or {@code end}
 * @param decisionK the shift's frame that it follows; null for an end question
 * @param template its family
 * @param slots the values in its wording
 * @param needs what a channel must provide for it to be fair
 */
public record QuestionLine(
        String qid,
        String when,
        @NullableKey @Nullable Integer decisionK,
        String text,
        String answerType,
        String template,
        ObjectNode slots,
        List<String> needs) {

    private static final List<String> NEEDS = List.of("rgb", "depth", "pose", "status", "detections", "see");
    private static final List<String> ANSWER_TYPES =
            Stream.of(AnswerType.values()).map(AnswerJson::word).toList();

    public QuestionLine {
        InvalidFieldException.unlessId("qid", qid);
        InvalidFieldException.unlessOneOf("when", when, List.of("during", "end"));
        InvalidFieldException.unless(
                when.equals("end") == (decisionK == null),
                "decision_k",
                decisionK == null ? "a whole number" : "null for an end question");
        InvalidFieldException.ifEmpty("text", text);
        InvalidFieldException.unlessOneOf("answer_type", answerType, ANSWER_TYPES);
        InvalidFieldException.ifEmpty("template", template);
        InvalidFieldException.unless(
                NEEDS.containsAll(needs), "needs", "a list of words among " + String.join(", ", NEEDS));
    }

    /** Without a frame to follow, it is an end question. */
    public static QuestionLine of(
            String qid,
            Optional<Integer> afterFrame,
            String text,
            AnswerType type,
            String family,
            Object slots,
            List<String> needs) {
        return new QuestionLine(
                qid,
                afterFrame.isPresent() ? "during" : "end",
                afterFrame.orElse(null),
                text,
                AnswerJson.word(type),
                family,
                Json.MAPPER.valueToTree(slots),
                needs);
    }

    public AnswerType wanted() {
        return AnswerType.valueOf(answerType.toUpperCase(Locale.ROOT));
    }
}
