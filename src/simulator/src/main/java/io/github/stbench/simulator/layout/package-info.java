/** Writes shifts and cases as the files of the official layout. */
@NullMarked
package io.github.stbench.simulator.layout;

import org.jspecify.annotations.NullMarked;
