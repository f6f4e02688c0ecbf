/** Draws town centres: streets and a square between tall buildings, and what is parked in them. */
@NullMarked
package io.github.stbench.simulator.places.downtown;

import org.jspecify.annotations.NullMarked;
