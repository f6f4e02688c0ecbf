/** Turns recordings of a real camera into a dataset. */
@NullMarked
package io.github.stbench.importer;

import org.jspecify.annotations.NullMarked;
