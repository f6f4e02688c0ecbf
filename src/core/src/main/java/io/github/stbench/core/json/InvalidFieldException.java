package io.github.stbench.core.json;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record's refusal of one of its values. {@link LocatedJson#bind} turns it into an error that names file, line and key. */
public final class InvalidFieldException extends IllegalArgumentException {
    private final String key;
    private final String expected;

    private InvalidFieldException(String key, String expected) {
        super((key.isEmpty() ? "the value" : key) + " must be " + expected);
        this.key = key;
        this.expected = expected;
    }

    /** The key is as the file spells it, with dots for nesting, or empty for the value as a whole. */
    public static void unless(boolean holds, String key, String expected) {
        if (!holds) {
            throw new InvalidFieldException(key, expected);
        }
    }

    public static void unlessPositive(String key, double value) {
        unless(value > 0, key, "a number above 0");
    }

    public static void ifNegative(String key, double value) {
        unless(value >= 0, key, "a number of 0 or more");
    }

    public static void ifEmpty(String key, @Nullable String text) {
        unless(!"".equals(text), key, "some text");
    }

    public static void unlessId(String key, String text) {
        unless(LocatedJson.isId(text), key, "an id of 16 lower-case hex digits");
    }

    public static void unlessOneOf(String key, String word, List<String> words) {
        unless(words.contains(word), key, "one of " + String.join(", ", words));
    }

    String key() {
        return key;
    }

    String expected() {
        return expected;
    }
}
