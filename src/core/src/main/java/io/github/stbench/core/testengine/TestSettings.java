package io.github.stbench.core.testengine;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import io.github.stbench.Sensor;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.download.OfficialSuite;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import io.github.stbench.core.robot.CustomRobotOverridesFile;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.core.stream.ImperfectDetector;
import io.github.stbench.core.stream.RealTime;
import io.github.stbench.core.stream.SensorChoice;
import io.github.stbench.core.stream.StreamOption;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.SuiteOverrides;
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

    private static final String PARAM = SettingKey.PREFIX + AgentParams.PREFIX;

    /** The names of all settings, the stream's options included. */
    public static List<String> names() {
        return Stream.concat(
                        Arrays.stream(SettingKey.values()).map(SettingKey::toString),
                        StreamWrappers.OPTIONS.stream().map(option -> SettingKey.PREFIX + option.name()))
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
                    .filter(value -> name.toLowerCase(Locale.ROOT).startsWith(SettingKey.PREFIX) && !value.isBlank())
                    .ifPresent(value -> typed.putIfAbsent(name, value.strip()));
        }
        return new TestSettings(typed);
    }

    /** The same with one more, or without it if the values are blank. */
    public TestSettings with(SettingKey key, Object... values) {
        return with(key.toString(), values);
    }

    public TestSettings withConditions(String conditions) {
        return with(SettingKey.PREFIX + Conditions.NAME, conditions);
    }

    /** A slowdown of 1 is the default, so it leaves real time as it is. */
    public TestSettings withSlowdown(double slowdown) {
        return with(SettingKey.PREFIX + RealTime.SLOWDOWN, slowdown == 1 ? "" : slowdown);
    }

    /** The picture alone is the default. */
    public TestSettings withSensors(Sensor... sensors) {
        boolean isDefault = List.of(sensors).equals(List.of(Sensor.PICTURE));
        return with(
                SettingKey.PREFIX + SensorChoice.NAME,
                isDefault ? new Object[0] : sensors.length == 0 ? new Object[] {"none"} : sensors);
    }

    public TestSettings withDetector(double misses, double falseDetections, double noise) {
        boolean isPerfect = misses == 0 && falseDetections == 0 && noise == 0;
        return with(
                SettingKey.PREFIX + ImperfectDetector.NAME,
                isPerfect ? "" : "misses=" + misses + ",false=" + falseDetections + ",noise=" + noise);
    }

    /** One without a value is kept in a form that {@link #sweep} refuses. */
    public TestSettings withParam(String keyAndValue) {
        String[] parts = keyAndValue.split("=", 2);
        return with(PARAM + parts[0].strip(), parts.length < 2 || parts[1].isBlank() ? "," : parts[1]);
    }

    /** Each combination of the params' values. */
    public List<AgentParams> sweep() {
        return AgentParams.sweep(typed.entrySet().stream()
                .filter(setting -> setting.getKey().startsWith(PARAM))
                .map(setting -> setting.getKey().substring(PARAM.length()) + "=" + setting.getValue())
                .toList());
    }

    /** Those that decide what an agent is shown and asked, and which agent it is, by their names after the prefix. */
    public Map<String, String> decisive() {
        Set<String> names = Stream.concat(
                        Stream.of(
                                        SettingKey.SYSTEM,
                                        SettingKey.SUITE,
                                        SettingKey.SEED,
                                        SettingKey.REVISION,
                                        SettingKey.ROBOT,
                                        SettingKey.TASKS,
                                        SettingKey.MOVING,
                                        SettingKey.DATA)
                                .map(SettingKey::toString),
                        StreamWrappers.OPTIONS.stream().map(option -> SettingKey.PREFIX + option.name()))
                .collect(toSet());
        Map<String, String> chosen = new TreeMap<>();
        typed.forEach((name, value) -> {
            if (names.contains(name) || name.startsWith(PARAM)) {
                chosen.put(name.substring(SettingKey.PREFIX.length()), value);
            }
        });
        return chosen;
    }

    public TestSettings with(String name, Object... values) {
        Map<String, String> changed = new TreeMap<>(typed);
        String joined = Arrays.stream(values).map(Object::toString).collect(joining(","));
        changed.put(name, joined.strip());
        changed.values().removeIf(String::isEmpty);
        return new TestSettings(changed);
    }

    /** These settings, with the declared ones filling the gaps. A suite or a folder replaces the whole choice of data. */
    public TestSettings over(TestSettings declared) {
        boolean choosesData =
                text(SettingKey.SUITE).or(() -> text(SettingKey.DATA)).isPresent();
        TestSettings kept = choosesData ? declared.with(SettingKey.SUITE).with(SettingKey.DATA) : declared;
        if (choosesData && !choosesOfficial()) {
            kept = kept.with(SettingKey.REVISION);
        }
        if (choosesSeedlessData()) {
            kept = kept.with(SettingKey.SEED).with(SettingKey.TASKS).with(SettingKey.MOVING);
        }
        if (typed.containsKey(SettingKey.PREFIX + NonDefaultStreamSettings.CHANNEL)
                || typed.containsKey(SettingKey.PREFIX + SensorChoice.NAME)) {
            kept = kept.with(SettingKey.PREFIX + SensorChoice.NAME);
            // The class's detector has nothing to act on in a run on pictures.
            if (!typed.getOrDefault(
                            SettingKey.PREFIX + SensorChoice.NAME,
                            typed.getOrDefault(SettingKey.PREFIX + NonDefaultStreamSettings.CHANNEL, ""))
                    .toLowerCase(Locale.ROOT)
                    .contains("detections")) {
                kept = kept.withDetector(0, 0, 0);
            }
        }
        Map<String, String> both = new TreeMap<>(kept.typed);
        both.putAll(typed);
        return new TestSettings(both);
    }

    /** Whether these name a data folder or the official dataset. */
    public boolean choosesSeedlessData() {
        return text(SettingKey.DATA).isPresent() || choosesOfficial();
    }

    public boolean choosesOfficial() {
        return text(SettingKey.SUITE)
                .filter(OfficialSuite.NAME::equalsIgnoreCase)
                .isPresent();
    }

    /** The error for a name with our prefix that is no setting. */
    public Optional<BadInputException> misspelling() {
        List<String> known = names();
        List<String> suffixes = known.stream()
                .map(name -> name.substring(SettingKey.PREFIX.length()))
                .toList();
        return typed.keySet().stream()
                .filter(name -> !known.contains(name)
                        && !name.startsWith(PARAM)
                        && !NO_SETTING.matcher(name).matches())
                .sorted()
                .findFirst()
                .map(name -> new BadInputException("there is no setting " + Text.oneLine(name, 80)
                        + OptionValueParser.hint(name.substring(SettingKey.PREFIX.length()), suffixes)
                        + "; correct or remove it. The names after \"" + SettingKey.PREFIX + "\" are: "
                        + String.join(", ", suffixes)));
    }

    /** Refuses to run something that may bill, unless there is a cap. */
    public void requireSpendCap(String name) {
        if (text(SettingKey.MAX_USD).isEmpty()) {
            throw new BadInputException(Text.oneLine(name, 80) + " costs money, so it runs only with a cap: pass -D"
                    + SettingKey.MAX_USD + "=DOLLARS, such as 2.50, or exclude the tag llm");
        }
    }

    public SuiteOverrides suiteOverrides() {
        return new SuiteOverrides(
                text(SettingKey.ROBOT).map(CustomRobotOverridesFile::load),
                count(SettingKey.TASKS),
                parse(
                        SettingKey.MOVING,
                        "a share from 0 to 1, such as 0.25",
                        text -> new BigDecimal(text).doubleValue()));
    }

    public StreamWrappers wrappers() {
        Map<String, String> stream = new TreeMap<>(StreamWrappers.OPTIONS.stream()
                .map(StreamOption::name)
                .filter(name -> typed.containsKey(SettingKey.PREFIX + name))
                .collect(toMap(name -> name, name -> requireNonNull(typed.get(SettingKey.PREFIX + name)))));
        if (flag(SettingKey.REAL_TIME, stream.containsKey(RealTime.SLOWDOWN))) {
            return StreamWrappers.of(RealTime.switchedOn(stream));
        }
        stream.remove(RealTime.SLOWDOWN);
        return StreamWrappers.of(stream);
    }

    public Optional<String> text(SettingKey key) {
        return Optional.ofNullable(typed.get(key.toString()));
    }

    /** Values separated by commas. */
    public List<String> list(SettingKey key, String... otherwise) {
        return split(key, "\\s*,\\s*", otherwise);
    }

    /** Values separated by spaces, for those that may hold commas. */
    public List<String> words(SettingKey key, String... otherwise) {
        return split(key, "\\s+", otherwise);
    }

    public boolean flag(SettingKey key, boolean otherwise) {
        return text(key)
                .map(value -> OptionValueParser.pick(key + " value", value, List.of(true, false), String::valueOf))
                .orElse(otherwise);
    }

    public long whole(SettingKey key, long otherwise) {
        return parse(key, "a whole number", Long::valueOf).orElse(otherwise);
    }

    public Optional<Integer> count(SettingKey key) {
        return parse(key, "a whole number", Integer::valueOf);
    }

    public Optional<Double> dollars(SettingKey key) {
        return parse(key, "an amount in dollars, such as 2.50", text -> new BigDecimal(text).doubleValue());
    }

    public Duration seconds(SettingKey key, double otherwise) {
        double seconds = parse(key, "a number of seconds, such as 2.5", text -> new BigDecimal(text).doubleValue())
                .orElse(otherwise);
        if (!(seconds > 0)) {
            throw new BadInputException(
                    key + ", or the attribute it overrides, must be above 0 seconds, not " + seconds);
        }
        return Duration.ofNanos((long) (seconds * 1e9));
    }

    public Optional<Path> path(SettingKey key) {
        return parse(key, "a path", UserPath::of);
    }

    private List<String> split(SettingKey key, String separator, String[] otherwise) {
        return List.of(text(key).map(value -> value.split(separator, -1)).orElse(otherwise)).stream()
                .filter(value -> !value.isEmpty())
                .toList();
    }

    private <T> Optional<T> parse(SettingKey key, String expected, Function<String, T> parser) {
        try {
            return text(key).map(parser);
        } catch (IllegalArgumentException e) {
            throw new BadInputException(key + " must be " + expected + ", not \""
                    + Text.oneLine(text(key).orElseThrow(), 80) + "\"");
        }
    }
}
