package io.github.stbench;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;

/**
 * The values of {@code --param} and {@code stbench.param.}, for the constructor of an agent or its factory.
 *
 * <pre>{@code
 * public MyAgent(Params params) {
 *     radius = params.number("radius", 0.5);
 * }
 * }</pre>
 *
 * <p>A value that has not been read by the time the agent is built is an error, so that a misspelt key cannot go unnoticed.
 */
@FunctionalInterface
public interface Params {
    /** For an agent's own unit tests. */
    static Params of(Map<String, String> values) {
        Map<String, String> copy = Map.copyOf(values);
        return key -> Optional.ofNullable(copy.get(key));
    }

    /** The value as it was typed, if there is one. */
    Optional<String> text(String key);

    /** The value as a number. Any other text throws {@link IllegalArgumentException}. */
    default double number(String key, double otherwise) {
        try {
            return text(key).map(typed -> new BigDecimal(typed).doubleValue()).orElse(otherwise);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    "the param " + key + " must be a number such as 2.5, not \""
                            + text(key).orElse("") + "\"",
                    e);
        }
    }
}
