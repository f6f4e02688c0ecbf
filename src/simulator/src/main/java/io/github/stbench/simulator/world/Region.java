package io.github.stbench.simulator.world;

import io.github.stbench.simulator.geometry.Rect;

/**
 * A room, an aisle or a street.
 *
 * @param name as a sentence would have it, such as {@code living room}
 */
public record Region(String id, String name, Rect area, double height) {}
