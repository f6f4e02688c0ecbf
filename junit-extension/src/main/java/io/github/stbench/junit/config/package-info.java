/** Reads a benchmark class's annotations and the settings that override them. Internal. */
@NullMarked
package io.github.stbench.junit.config;

import org.jspecify.annotations.NullMarked;
