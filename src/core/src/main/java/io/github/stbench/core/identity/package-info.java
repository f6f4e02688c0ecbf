/** What makes two runs the same run. */
@NullMarked
package io.github.stbench.core.identity;

import org.jspecify.annotations.NullMarked;
