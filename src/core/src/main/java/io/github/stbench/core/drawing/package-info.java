/** What an agent draws of its belief, as it is kept and as it travels. */
@NullMarked
package io.github.stbench.core.drawing;

import org.jspecify.annotations.NullMarked;
