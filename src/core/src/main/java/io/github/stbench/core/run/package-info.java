/** Plays cases to an agent, several at once and under time-outs. */
@NullMarked
package io.github.stbench.core.run;

import org.jspecify.annotations.NullMarked;
