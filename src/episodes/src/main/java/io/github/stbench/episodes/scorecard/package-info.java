/** Sums trials up: who passed what, why the rest failed, and whether one brain beats another. */
@NullMarked
package io.github.stbench.episodes.scorecard;

import org.jspecify.annotations.NullMarked;
