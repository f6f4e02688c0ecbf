/** The robot vacuum and its job. */
@NullMarked
package io.github.stbench.simulator.vacuum;

import org.jspecify.annotations.NullMarked;
