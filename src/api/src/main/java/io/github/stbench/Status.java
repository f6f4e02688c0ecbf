package io.github.stbench;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What the robot reports of itself.
 *
 * @param phase what it is doing, such as {@code navigating} or {@code cleaning}
 * @param task the {@linkplain Task#index() index} of the present task
 * @param readings the rest, sorted by name, each a number or a boolean: {@code battery_pct} and, by robot,
 *     {@code brush}, {@code loaded} or {@code tether_m}
 */
public record Status(String phase, int task, Map<String, Object> readings) {
    /** Copies the readings. */
    public Status {
        readings = Collections.unmodifiableMap(new TreeMap<>(readings));
    }
}
