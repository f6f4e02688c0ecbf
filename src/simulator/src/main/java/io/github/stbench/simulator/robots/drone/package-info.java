/** The delivery drone and its flights. */
@NullMarked
package io.github.stbench.simulator.robots.drone;

import org.jspecify.annotations.NullMarked;
