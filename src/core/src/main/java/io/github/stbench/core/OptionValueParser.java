package io.github.stbench.core;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Reads a word that a user typed as one of a few known values. */
public final class OptionValueParser {
    private static final int LISTED = 12;

    private OptionValueParser() {}

    /**
     * The option of that name, in any letter case.
     *
     * @throws BadInputException listing the options, if there is none
     */
    public static <T> T pick(String what, String typed, Collection<T> options, Function<T, String> name) {
        return options.stream()
                .filter(option -> name.apply(option).equalsIgnoreCase(typed.strip()))
                .findFirst()
                .orElseThrow(
                        () -> unknown(what, typed, options.stream().map(name).toList()));
    }

    public static String pick(String what, String typed, Collection<String> words) {
        return pick(what, typed, words, word -> word);
    }

    public static <E extends Enum<E> & LowerCaseEnum> E pick(String what, String typed, Class<E> words) {
        return pick(what, typed, List.of(words.getEnumConstants()), option -> option.word());
    }

    public static BadInputException unknown(String what, String typed, Collection<String> known) {
        List<String> sorted = known.stream().distinct().sorted().toList();
        String shown = sorted.stream().limit(LISTED).collect(joining(", ")) + (sorted.size() > LISTED ? ", ..." : "");
        return new BadInputException("there is no " + what + " \"" + Text.oneLine(typed, 80) + "\""
                + hint(typed, sorted) + "; choose from: " + shown);
    }

    /** " (did you mean x?)" if a known value differs by a typo, else nothing. */
    public static String hint(String typed, Collection<String> known) {
        String word = Text.oneLine(typed, 80).toLowerCase(Locale.ROOT);
        ToIntFunction<String> distance = option -> editDistance(word, option.toLowerCase(Locale.ROOT));
        return known.stream()
                .min(comparingInt(distance))
                .filter(nearest -> distance.applyAsInt(nearest) <= Math.max(2, word.length() / 3))
                .map(nearest -> " (did you mean " + nearest + "?)")
                .orElse("");
    }

    private static int editDistance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
