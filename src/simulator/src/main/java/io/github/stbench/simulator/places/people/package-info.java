/** The people of a place: how they look, and where they stand and walk while a robot works. */
@NullMarked
package io.github.stbench.simulator.places.people;

import org.jspecify.annotations.NullMarked;
