/** A software renderer: rasterises triangles, then shades each pixel once. */
@NullMarked
package io.github.stbench.simulator.render;

import org.jspecify.annotations.NullMarked;
