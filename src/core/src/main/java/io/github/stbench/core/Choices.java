package io.github.stbench.core;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Reads a word that a user typed as one of a few known values. */
public final class Choices {
    private Choices() {}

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

    public static BadInputException unknown(String what, String typed, Collection<String> known) {
        List<String> sorted = known.stream().distinct().sorted().toList();
        String shown = sorted.stream().limit(12).collect(joining(", ")) + (sorted.size() > 12 ? ", ..." : "");
        return new BadInputException(
                "there is no " + what + " \"" + Text.oneLine(typed, 80) + "\"; choose from: " + shown);
    }
}
