/** Regression baselines: a run's scores kept in a file, and later runs held against them question by question. */
@NullMarked
package io.github.stbench.core.baseline;

import org.jspecify.annotations.NullMarked;
