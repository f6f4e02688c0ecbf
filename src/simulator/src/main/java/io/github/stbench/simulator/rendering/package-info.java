/** A software renderer: rasterises triangles, then shades each pixel once. */
@NullMarked
package io.github.stbench.simulator.rendering;

import org.jspecify.annotations.NullMarked;
