/** Real time: which frames a slow agent misses, and what a late answer is worth. */
@NullMarked
package io.github.stbench.core.realtime;

import org.jspecify.annotations.NullMarked;
