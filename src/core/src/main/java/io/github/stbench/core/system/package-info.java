/** The system under test, as the runner drives it. */
@NullMarked
package io.github.stbench.core.system;

import org.jspecify.annotations.NullMarked;
