/** Generated suites as training data. */
@NullMarked
package io.github.stbench.simulator.export;

import org.jspecify.annotations.NullMarked;
