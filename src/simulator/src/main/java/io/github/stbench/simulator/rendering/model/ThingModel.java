package io.github.stbench.simulator.rendering.model;

import io.github.stbench.questions.geometry.BoxSize;

/** Builds a thing around the middle of its base, with its front towards +x. */
@FunctionalInterface
public interface ThingModel {

    /** The builder {@code m} already holds the thing's own material. */
    void build(MeshBuilder m, BoxSize size);
}
