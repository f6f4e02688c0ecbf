/** One episode in progress, and the requests by which a brain plays it. */
@NullMarked
package io.github.stbench.episodes.play;

import org.jspecify.annotations.NullMarked;
