package io.github.stbench;

import java.util.Optional;

/**
 * A thing that a question names. Among what the camera has shown, at most one thing fits; perhaps none does.
 *
 * @param kind such as {@code mug}, {@code shoes} or {@code floor_lamp}
 * @param colour black, grey, white, beige, brown, red, orange, yellow, green, blue, purple or pink; empty for a thing
 *     named by its kind alone
 */
public record Thing(String kind, Optional<String> colour) {

    /** The colour and kind together, such as "red mug" or "floor lamp". */
    public String name() {
        return colour.map(word -> word + " ").orElse("") + kind.replace('_', ' ');
    }
}
