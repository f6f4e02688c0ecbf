/** Turns a case into the messages an agent gets: the stream as stored, then each wrapper. */
@NullMarked
package io.github.stbench.core.stream;

import org.jspecify.annotations.NullMarked;
