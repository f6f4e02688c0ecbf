package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.Rect;

/**
 * A room, an aisle or a street.
 *
 * @param name as a sentence would have it, such as {@code living room}
 */
public record Region(String id, String name, Rect area, double height) {}
