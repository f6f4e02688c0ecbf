/** What things look like: triangles, materials and a small modelling kit. */
@NullMarked
package io.github.stbench.simulator.rendering.model;

import org.jspecify.annotations.NullMarked;
