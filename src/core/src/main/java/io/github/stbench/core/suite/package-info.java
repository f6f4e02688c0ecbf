/** Where cases come from: a generated suite or a folder. */
@NullMarked
package io.github.stbench.core.suite;

import org.jspecify.annotations.NullMarked;
