/** Runs episodes in {@code mvn test}. Start at {@link io.github.stbench.episodes.junit.Episodes}. */
@NullMarked
package io.github.stbench.episodes.junit;

import org.jspecify.annotations.NullMarked;
