package io.github.stbench.junit.config;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.Text;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.stream.StreamOption;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.junit.SpatiotemporalBench;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.platform.engine.ConfigurationParameters;

/**
 * Values by their {@code stbench.} names, as they were typed: the configuration parameters, or what an annotation or
 * builder declares. A blank one counts as not set.
 */
public record Settings(Map<String, String> typed) {

    public static final Settings NONE = new Settings(Map.of());

    /** A POM's usual name for the version of this dependency, and what we pass to our own child JVMs. */
    private static final Pattern NO_SETTING = Pattern.compile("stbench\\.(version|internal\\..*)");

    /** Of every setting there is. */
    public static List<String> names() {
        return Stream.concat(
                        Arrays.stream(Key.values()).map(Key::toString),
                        StreamWrappers.OPTIONS.stream().map(option -> Key.PREFIX + option.name()))
                .toList();
    }

    public static Settings from(ConfigurationParameters parameters) {
        return from(parameters.keySet(), parameters::get);
    }

    public static Settings fromSystemProperties() {
        return from(
                System.getProperties().stringPropertyNames(), name -> Optional.ofNullable(System.getProperty(name)));
    }

    /** Looks up every setting and, to find typos, the names that are known to be present. */
    public static Settings from(Set<String> present, Function<String, Optional<String>> parameters) {
        Map<String, String> typed = new TreeMap<>();
        for (String key : Stream.concat(names().stream(), present.stream()).toList()) {
            // A properties file saved with a BOM has it stuck to its first key.
            String name = key.replaceFirst("^\\P{ASCII}+", "");
            parameters
                    .apply(key)
                    .filter(value -> name.toLowerCase(Locale.ROOT).startsWith(Key.PREFIX) && !value.isBlank())
                    .ifPresent(value -> typed.putIfAbsent(name, value.strip()));
        }
        return new Settings(typed);
    }

    /** The same with one more, or without it if the values are blank. */
    public Settings with(Key key, Object... values) {
        Map<String, String> changed = new TreeMap<>(typed);
        changed.put(
                key.toString(),
                Arrays.stream(values)
                        .map(Object::toString)
                        .collect(joining(","))
                        .strip());
        changed.values().removeIf(String::isEmpty);
        return new Settings(changed);
    }

    /** These, with the declared ones where they are silent. A suite or a folder replaces the whole choice of data. */
    Settings over(Settings declared) {
        boolean choosesData = text(Key.SUITE).or(() -> text(Key.DATA)).isPresent();
        Settings kept = choosesData ? declared.with(Key.SUITE).with(Key.DATA) : declared;
        if (choosesData && !choosesOfficial()) {
            kept = kept.with(Key.REVISION);
        }
        Map<String, String> both = new TreeMap<>((choosesSeedlessData() ? kept.with(Key.SEED) : kept).typed);
        both.putAll(typed);
        return new Settings(both);
    }

    /** Whether these name a data folder or the official dataset. */
    boolean choosesSeedlessData() {
        return text(Key.DATA).isPresent() || choosesOfficial();
    }

    boolean choosesOfficial() {
        return text(Key.SUITE)
                .filter(SpatiotemporalBench.OFFICIAL::equalsIgnoreCase)
                .isPresent();
    }

    /** The error for a name with our prefix that is no setting. */
    public Optional<BadInputException> misspelling() {
        List<String> known = names();
        List<String> suffixes =
                known.stream().map(name -> name.substring(Key.PREFIX.length())).toList();
        return typed.keySet().stream()
                .filter(name ->
                        !known.contains(name) && !NO_SETTING.matcher(name).matches())
                .sorted()
                .findFirst()
                .map(name -> new BadInputException("there is no setting " + Text.oneLine(name, 80)
                        + Choices.hint(name.substring(Key.PREFIX.length()), suffixes)
                        + "; correct or remove it. The names after \"" + Key.PREFIX + "\" are: "
                        + String.join(", ", suffixes)));
    }

    StreamWrappers wrappers() {
        return StreamWrappers.of(StreamWrappers.OPTIONS.stream()
                .map(StreamOption::name)
                .filter(name -> typed.containsKey(Key.PREFIX + name))
                .collect(toMap(name -> name, name -> requireNonNull(typed.get(Key.PREFIX + name)))));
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

    Optional<Integer> count(Key key) {
        return parse(key, "a whole number", Integer::valueOf);
    }

    Optional<Double> dollars(Key key) {
        return parse(key, "an amount in dollars, such as 2.50", text -> new BigDecimal(text).doubleValue());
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
        return parse(key, "a path", UserPath::of);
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
