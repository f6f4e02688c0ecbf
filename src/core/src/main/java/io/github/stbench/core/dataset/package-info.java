/** Reads a folder in the official layout. */
@NullMarked
package io.github.stbench.core.dataset;

import org.jspecify.annotations.NullMarked;
