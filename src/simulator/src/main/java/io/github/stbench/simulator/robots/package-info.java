/** Robots, how they move, and the record of a shift's work. */
@NullMarked
package io.github.stbench.simulator.robots;

import org.jspecify.annotations.NullMarked;
