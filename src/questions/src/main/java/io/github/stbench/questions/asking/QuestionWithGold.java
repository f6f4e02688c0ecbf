package io.github.stbench.questions.asking;

import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A question and its gold.
 *
 * @param slots the values in the wording
 */
public record QuestionWithGold(
        String text, Map<String, Object> slots, Optional<QuestionSubject> subject, ComputedGold gold) {
    public QuestionWithGold {
        slots = Collections.unmodifiableMap(new TreeMap<>(slots));
    }

    public QuestionWithGold about(QuestionSubject other) {
        return new QuestionWithGold(text, slots, Optional.of(other), gold);
    }
}
