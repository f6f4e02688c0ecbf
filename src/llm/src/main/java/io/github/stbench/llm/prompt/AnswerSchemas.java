package io.github.stbench.llm.prompt;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.core.scoring.AnswerJson;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The JSON of each type of answer, as a model is shown it and held to it. */
public final class AnswerSchemas {
    public static final String UNKNOWN_RULE =
            "Any question may be answered {\"type\": \"unknown\"}. Give another answer only"
                    + " if it is more likely right than wrong: a wrong answer costs more than unknown.";

    private AnswerSchemas() {}

    public static String of(AnswerType type) {
        return switch (type) {
            case NUMBER -> "{\"type\": \"number\", \"value\": METRES}";
            case HOURS -> "{\"type\": \"hours\", \"value\": HOURS}";
            case OFFSET -> "{\"type\": \"offset\", \"ahead_m\": METRES, \"left_m\": METRES}";
            case HEADING -> "{\"type\": \"heading\", \"deg_left\": DEGREES}";
            case POSITION -> "{\"type\": \"position\", \"xy\": [X, Y]}";
            case POSITIONS -> "{\"type\": \"positions\", \"items\": [{\"xy\": [X, Y]}, ...]}";
        };
    }

    /** The answer, if the scorer takes it for a question of this type. */
    public static Optional<Answer> read(JsonNode given, AnswerType type) {
        return AnswerJson.read(given).filter(answer -> answer.fits(type));
    }

    /** Why {@link #read} found none, and what to send instead. It quotes nothing that the model wrote. */
    public static String complaint(JsonNode given, AnswerType type) {
        String word = AnswerJson.word(type);
        String reason;
        if (!given.isObject()) {
            reason = "the answer is not a JSON object";
        } else if (!Set.of(word, "unknown").contains(given.path("type").asText())) {
            reason = "its type is neither " + word + " nor unknown";
        } else {
            reason = "it has a key too many or too few, or a value that is not a plain number in range";
        }
        return reason + ". Send exactly " + of(type) + " or {\"type\": \"unknown\"}.";
    }

    static String list(List<AnswerType> types) {
        return types.stream()
                .map(type -> "- " + AnswerJson.word(type) + ": " + of(type))
                .collect(joining("\n"));
    }
}
