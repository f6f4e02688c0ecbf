/** The job of a tote robot in a warehouse. */
@NullMarked
package io.github.stbench.simulator.amr;

import org.jspecify.annotations.NullMarked;
