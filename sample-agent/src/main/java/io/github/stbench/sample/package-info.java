/** A classical baseline: no model, no depth, only pixels, poses and geometry. Start at {@link io.github.stbench.sample.SampleAgent}. */
@NullMarked
package io.github.stbench.sample;

import org.jspecify.annotations.NullMarked;
