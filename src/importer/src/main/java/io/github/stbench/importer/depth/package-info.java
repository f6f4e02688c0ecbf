/** Depth images as points of the world, cleaned of what depth cameras get wrong. */
@NullMarked
package io.github.stbench.importer.depth;

import org.jspecify.annotations.NullMarked;
