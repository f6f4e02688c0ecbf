/** Limits that a run must meet. Nothing passes by omission. */
@NullMarked
package io.github.stbench.core.gate;

import org.jspecify.annotations.NullMarked;
