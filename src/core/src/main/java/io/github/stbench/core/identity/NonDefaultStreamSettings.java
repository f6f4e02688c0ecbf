package io.github.stbench.core.identity;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * How what an agent was sent differs from the stream as stored.
 *
 * @param changes by name; a setting at its default is left out, so adding a new one changes no earlier run's identity
 */
public record NonDefaultStreamSettings(Map<String, String> changes) {
    public static final String CHANNEL = "channel";
    public static final String SENSORS = "sensors";
    public static final String DETECTOR = "detector";
    public static final String BRIEF = "brief";
    public static final String DURING = "during";
    public static final String TEXT_ONLY = "text-only";

    /** The Python tool's settings, which files and reports spell out even at their defaults. No later one belongs here. */
    public static final List<String> ORIGINAL = List.of(CHANNEL, BRIEF, DURING, TEXT_ONLY);

    private static final Map<String, String> ORIGINAL_DEFAULTS =
            Map.of(CHANNEL, "rgb_pose", BRIEF, "correct", DURING, "on", TEXT_ONLY, "off");

    public NonDefaultStreamSettings {
        Map<String, String> sorted = new TreeMap<>(changes);
        ORIGINAL_DEFAULTS.forEach(sorted::remove);
        changes = Collections.unmodifiableMap(sorted);
    }

    public String get(String name) {
        return changes.getOrDefault(name, ORIGINAL_DEFAULTS.getOrDefault(name, "default"));
    }

    public boolean isChanged(String name) {
        return changes.containsKey(name);
    }

    /** Whether the agent got more than a camera gives, so that its score is no score on pixels. */
    public boolean isPrivileged() {
        return isChanged(CHANNEL) || isChanged(SENSORS);
    }

    /** The original settings, then the other changes. */
    public List<String> names() {
        return Stream.concat(ORIGINAL.stream(), changes.keySet().stream())
                .distinct()
                .toList();
    }
}
