/** The job of a tote robot in a warehouse. */
@NullMarked
package io.github.stbench.simulator.robots.amr;

import org.jspecify.annotations.NullMarked;
