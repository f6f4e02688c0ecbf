/** The annotations that put the benchmark into a build. Start at {@link io.github.stbench.junit.SpatiotemporalBench}. */
@NullMarked
package io.github.stbench.junit;

import org.jspecify.annotations.NullMarked;
