/**
 * Turns one answer into a score.
 *
 * <p>The order and grouping of the arithmetic, and where {@code EPS} is allowed, are part of the benchmark's definition.
 */
@NullMarked
package io.github.stbench.core.scoring;

import org.jspecify.annotations.NullMarked;
