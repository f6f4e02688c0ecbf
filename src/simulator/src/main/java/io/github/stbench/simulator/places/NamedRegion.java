package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.FloorRect;

/**
 * A room, an aisle or a street.
 *
 * @param name as a sentence would have it, such as {@code living room}
 */
public record NamedRegion(String id, String name, FloorRect area, double height) {}
