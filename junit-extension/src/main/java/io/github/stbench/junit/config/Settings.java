package io.github.stbench.junit.config;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.Text;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.platform.engine.ConfigurationParameters;

/** The {@code stbench.} configuration parameters as they were typed. A blank one counts as not set. */
public record Settings(Map<String, String> typed) {

    public static Settings from(ConfigurationParameters parameters) {
        Map<String, String> typed = new TreeMap<>();
        for (String key : Stream.concat(Arrays.stream(Key.values()).map(Key::toString), parameters.keySet().stream())
                .toList()) {
            // A properties file saved with a BOM has it stuck to its first key.
            String name = key.replaceFirst("^\\P{ASCII}+", "");
            parameters
                    .get(key)
                    .filter(value -> name.startsWith(Key.PREFIX) && !value.isBlank())
                    .ifPresent(value -> typed.putIfAbsent(name, value.strip()));
        }
        return new Settings(typed);
    }

    /** Names with our prefix that are no setting, and so probably a typo. */
    public List<String> unknownNames() {
        Set<String> known = Arrays.stream(Key.values()).map(Key::toString).collect(toSet());
        return typed.keySet().stream().filter(name -> !known.contains(name)).toList();
    }

    Optional<String> text(Key key) {
        return Optional.ofNullable(typed.get(key.toString()));
    }

    /** Values separated by commas. */
    List<String> list(Key key, String... otherwise) {
        return split(key, "\\s*,\\s*", otherwise);
    }

    /** Values separated by spaces, for those that may hold commas. */
    List<String> words(Key key, String... otherwise) {
        return split(key, "\\s+", otherwise);
    }

    boolean flag(Key key, boolean otherwise) {
        return text(key)
                .map(value -> Choices.pick(key + " value", value, List.of(true, false), String::valueOf))
                .orElse(otherwise);
    }

    long whole(Key key, long otherwise) {
        return parse(key, "a whole number", Long::valueOf).orElse(otherwise);
    }

    Duration seconds(Key key, double otherwise) {
        double seconds = parse(key, "a number of seconds, such as 2.5", text -> new BigDecimal(text).doubleValue())
                .orElse(otherwise);
        if (!(seconds > 0)) {
            throw new BadInputException(
                    key + ", or the attribute it overrides, must be above 0 seconds, not " + seconds);
        }
        return Duration.ofNanos((long) (seconds * 1e9));
    }

    Optional<Path> path(Key key) {
        return parse(key, "a path", Path::of);
    }

    private List<String> split(Key key, String separator, String[] otherwise) {
        return List.of(text(key).map(value -> value.split(separator, -1)).orElse(otherwise)).stream()
                .filter(value -> !value.isEmpty())
                .toList();
    }

    private <T> Optional<T> parse(Key key, String expected, Function<String, T> parser) {
        try {
            return text(key).map(parser);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(key + " must be " + expected + ", not \""
                    + Text.oneLine(text(key).orElseThrow(), 80) + "\"");
        }
    }
}
