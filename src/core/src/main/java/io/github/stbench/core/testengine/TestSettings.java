package io.github.stbench.core.testengine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.Text;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.hub.OfficialSuite;
import io.github.stbench.core.stream.StreamOption;
import io.github.stbench.core.stream.StreamWrappers;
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
public record TestSettings(Map<String, String> typed) {

    public static final TestSettings NONE = new TestSettings(Map.of());

    /** A POM's usual name for the version of this dependency, and what we pass to our own child JVMs. */
    private static final Pattern NO_SETTING = Pattern.compile("stbench\\.(version|internal\\..*)");

    /** Of every setting there is. */
    public static List<String> names() {
        return Stream.concat(
                        Arrays.stream(Key.values()).map(Key::toString),
                        StreamWrappers.OPTIONS.stream().map(option -> Key.PREFIX + option.name()))
                .toList();
    }

    public static TestSettings from(ConfigurationParameters parameters) {
        return from(parameters.keySet(), parameters::get);
    }

    public static TestSettings fromSystemProperties() {
        return from(
                System.getProperties().stringPropertyNames(), name -> Optional.ofNullable(System.getProperty(name)));
    }

    /** Looks up every setting and, to find typos, the names that are known to be present. */
    public static TestSettings from(Set<String> present, Function<String, Optional<String>> parameters) {
        Map<String, String> typed = new TreeMap<>();
        for (String key : Stream.concat(names().stream(), present.stream()).toList()) {
            // A properties file saved with a BOM has it stuck to its first key.
            String name = key.replaceFirst("^\\P{ASCII}+", "");
            parameters
                    .apply(key)
                    .filter(value -> name.toLowerCase(Locale.ROOT).startsWith(Key.PREFIX) && !value.isBlank())
                    .ifPresent(value -> typed.putIfAbsent(name, value.strip()));
        }
        return new TestSettings(typed);
    }

    /** The same with one more, or without it if the values are blank. */
    public TestSettings with(Key key, Object... values) {
        Map<String, String> changed = new TreeMap<>(typed);
        changed.put(
                key.toString(),
                Arrays.stream(values)
                        .map(Object::toString)
                        .collect(joining(","))
                        .strip());
        changed.values().removeIf(String::isEmpty);
        return new TestSettings(changed);
    }

    /** These, with the declared ones where they are silent. A suite or a folder replaces the whole choice of data. */
    public TestSettings over(TestSettings declared) {
        boolean choosesData = text(Key.SUITE).or(() -> text(Key.DATA)).isPresent();
        TestSettings kept = choosesData ? declared.with(Key.SUITE).with(Key.DATA) : declared;
        if (choosesData && !choosesOfficial()) {
            kept = kept.with(Key.REVISION);
        }
        Map<String, String> both = new TreeMap<>((choosesSeedlessData() ? kept.with(Key.SEED) : kept).typed);
        both.putAll(typed);
        return new TestSettings(both);
    }

    /** Whether these name a data folder or the official dataset. */
    public boolean choosesSeedlessData() {
        return text(Key.DATA).isPresent() || choosesOfficial();
    }

    public boolean choosesOfficial() {
        return text(Key.SUITE).filter(OfficialSuite.NAME::equalsIgnoreCase).isPresent();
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

    /** Refuses to run something that may bill, unless there is a cap. */
    public void requireSpendCap(String name) {
        if (text(Key.MAX_USD).isEmpty()) {
            throw new BadInputException(Text.oneLine(name, 80) + " costs money, so it runs only with a cap: pass -D"
                    + Key.MAX_USD + "=DOLLARS, such as 2.50, or exclude the tag llm");
        }
    }

    public StreamWrappers wrappers() {
        return StreamWrappers.of(StreamWrappers.OPTIONS.stream()
                .map(StreamOption::name)
                .filter(name -> typed.containsKey(Key.PREFIX + name))
                .collect(toMap(name -> name, name -> requireNonNull(typed.get(Key.PREFIX + name)))));
    }

    public Optional<String> text(Key key) {
        return Optional.ofNullable(typed.get(key.toString()));
    }

    /** Values separated by commas. */
    public List<String> list(Key key, String... otherwise) {
        return split(key, "\\s*,\\s*", otherwise);
    }

    /** Values separated by spaces, for those that may hold commas. */
    public List<String> words(Key key, String... otherwise) {
        return split(key, "\\s+", otherwise);
    }

    public boolean flag(Key key, boolean otherwise) {
        return text(key)
                .map(value -> Choices.pick(key + " value", value, List.of(true, false), String::valueOf))
                .orElse(otherwise);
    }

    public long whole(Key key, long otherwise) {
        return parse(key, "a whole number", Long::valueOf).orElse(otherwise);
    }

    public Optional<Integer> count(Key key) {
        return parse(key, "a whole number", Integer::valueOf);
    }

    public Optional<Double> dollars(Key key) {
        return parse(key, "an amount in dollars, such as 2.50", text -> new BigDecimal(text).doubleValue());
    }

    public Duration seconds(Key key, double otherwise) {
        double seconds = parse(key, "a number of seconds, such as 2.5", text -> new BigDecimal(text).doubleValue())
                .orElse(otherwise);
        if (!(seconds > 0)) {
            throw new BadInputException(
                    key + ", or the attribute it overrides, must be above 0 seconds, not " + seconds);
        }
        return Duration.ofNanos((long) (seconds * 1e9));
    }

    public Optional<Path> path(Key key) {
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
