/** Warehouses of racks and a loading dock, each with a floor plan of its own. */
@NullMarked
package io.github.stbench.simulator.places.warehouse;

import org.jspecify.annotations.NullMarked;
