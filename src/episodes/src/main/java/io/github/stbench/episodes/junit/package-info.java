/** Runs episodes in {@code mvn test}. This package is public API. */
@NullMarked
package io.github.stbench.episodes.junit;

import org.jspecify.annotations.NullMarked;
