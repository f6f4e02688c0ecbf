package io.github.stbench.questions.family;

import io.github.stbench.Query;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

final class QuestionPhrases {
    static final String HEADING = " Give the turn in degrees to your left, from -180 to 180.";
    static final String PLACE = " Give the map x and y of its middle, in metres.";
    static final String IF_UNSEEN = " If you have not seen one, say unknown.";
    static final String PLACES =
            " Give the map x and y of the middle of each, in metres, or an empty list if there are none.";

    private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth", "fifth", "sixth");

    private QuestionPhrases() {}

    static String metres(double length) {
        return number(length) + " m";
    }

    static String number(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** By its index in the case, which is the number that an agent is told. */
    static String task(int index) {
        return "your " + (index < ORDINALS.size() ? ORDINALS.get(index) : inDigits(index + 1)) + " task (task " + index
                + ")";
    }

    private static String inDigits(int ordinal) {
        int last = ordinal % 100 / 10 == 1 ? 0 : ordinal % 10;
        return ordinal + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
    }

    static String word(Query.Direction direction) {
        return direction.name().toLowerCase(Locale.ROOT);
    }
}
