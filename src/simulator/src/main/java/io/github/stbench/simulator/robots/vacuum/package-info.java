/** The robot vacuum and its job. */
@NullMarked
package io.github.stbench.simulator.robots.vacuum;

import org.jspecify.annotations.NullMarked;
