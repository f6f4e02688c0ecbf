/** Makes sensors imperfect. The sizes and their sources are in {@code docs/conditions.md}. */
@NullMarked
package io.github.stbench.core.sensing;

import org.jspecify.annotations.NullMarked;
