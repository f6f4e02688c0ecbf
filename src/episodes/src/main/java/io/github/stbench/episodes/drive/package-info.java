/** A plain controller whose only range sensor is an agent's answers to the benchmark's questions. */
@NullMarked
package io.github.stbench.episodes.drive;

import org.jspecify.annotations.NullMarked;
