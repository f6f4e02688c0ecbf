/** Finds which way is up, where the floor lies, and how exactly the depth shows it. */
@NullMarked
package io.github.stbench.importer.floor;

import org.jspecify.annotations.NullMarked;
