/** The recipes of the built-in suites. Once released, a recipe changes only together with its version. */
@NullMarked
package io.github.stbench.simulator.suites;

import org.jspecify.annotations.NullMarked;
