package io.github.stbench.simulator.question;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * A question and its gold.
 *
 * @param slots the values in the wording
 * @param subject what it is about; no other question of the case may be about the same
 */
public record Question(String text, Map<String, Object> slots, String subject, Gold gold) {

    public Question {
        slots = Collections.unmodifiableMap(new TreeMap<>(slots));
    }
}
