/** Turns a case into the messages an agent gets. */
@NullMarked
package io.github.stbench.core.stream;

import org.jspecify.annotations.NullMarked;
