/** The agent under test, as the runner drives it. */
@NullMarked
package io.github.stbench.core.agent;

import org.jspecify.annotations.NullMarked;
