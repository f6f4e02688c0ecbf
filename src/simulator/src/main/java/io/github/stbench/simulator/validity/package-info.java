/** The proof that a score is valid: a perfect reader can earn it, and no shortcut can. */
@NullMarked
package io.github.stbench.simulator.validity;

import org.jspecify.annotations.NullMarked;
