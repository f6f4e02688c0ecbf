/** Furnished homes, each with a floor plan of its own. */
@NullMarked
package io.github.stbench.simulator.places.apartment;

import org.jspecify.annotations.NullMarked;
