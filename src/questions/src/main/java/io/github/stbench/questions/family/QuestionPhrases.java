package io.github.stbench.questions.family;

import io.github.stbench.Query;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

final class QuestionPhrases {
    static final String HEADING = " Give the turn in degrees to your left, from -180 to 180.";
    static final String PLACES =
            " Give the map x and y of the middle of each, in metres, or an empty list if there are none.";

    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth", "sixth");

    private QuestionPhrases() {}

    static String metres(double length) {
        return BigDecimal.valueOf(length).stripTrailingZeros().toPlainString() + " m";
    }

    /** By its index in the case. */
    static String task(int index) {
        return "your " + ORDINALS.get(index) + " task";
    }

    static String word(Query.Direction direction) {
        return direction.name().toLowerCase(Locale.ROOT);
    }
}
