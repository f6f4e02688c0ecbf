package io.github.stbench.simulator.rendering.model;

import io.github.stbench.questions.geometry.Size;

/** Builds a thing around the middle of its base, with its front towards +x. */
@FunctionalInterface
public interface Model {

    /** The modeller {@code m} already holds the thing's own material. */
    void build(Modeller m, Size size);
}
