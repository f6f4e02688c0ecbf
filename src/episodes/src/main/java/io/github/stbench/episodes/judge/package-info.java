/** Measures a judge against the exact checks. A judge never decides a verdict. */
@NullMarked
package io.github.stbench.episodes.judge;

import org.jspecify.annotations.NullMarked;
