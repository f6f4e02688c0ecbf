/** What things look like: triangles, materials and a small modelling kit. */
@NullMarked
package io.github.stbench.simulator.model;

import org.jspecify.annotations.NullMarked;
