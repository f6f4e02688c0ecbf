/** The {@code stbench} command. Its flags are public API; these classes are not. */
@NullMarked
package io.github.stbench.cli;

import org.jspecify.annotations.NullMarked;
