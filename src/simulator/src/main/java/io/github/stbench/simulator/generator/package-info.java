/** Turns a suite's recipe and a seed into a cached dataset. */
@NullMarked
package io.github.stbench.simulator.generator;

import org.jspecify.annotations.NullMarked;
