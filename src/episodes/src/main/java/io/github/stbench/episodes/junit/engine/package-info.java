/** The JUnit Platform engine behind {@code @Episodes}. */
@NullMarked
package io.github.stbench.episodes.junit.engine;

import org.jspecify.annotations.NullMarked;
