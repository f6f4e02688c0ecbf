/** Writes shifts and cases as the files of the official layout. */
@NullMarked
package io.github.stbench.simulator.dataset;

import org.jspecify.annotations.NullMarked;
