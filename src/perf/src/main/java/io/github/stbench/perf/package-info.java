/** Benchmarks of the product itself. Each goal is a ratio of two results from one run. */
@NullMarked
package io.github.stbench.perf;

import org.jspecify.annotations.NullMarked;
