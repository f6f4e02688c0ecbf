/** Takes brains through tasks to their trial folders. */
@NullMarked
package io.github.stbench.episodes.run;

import org.jspecify.annotations.NullMarked;
