/** Draws town centres: streets and a square between tall buildings, and what is parked in them. */
@NullMarked
package io.github.stbench.simulator.downtown;

import org.jspecify.annotations.NullMarked;
