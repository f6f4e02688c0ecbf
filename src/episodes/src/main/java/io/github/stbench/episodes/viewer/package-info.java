/** The page that replays brains side by side. */
@NullMarked
package io.github.stbench.episodes.viewer;

import org.jspecify.annotations.NullMarked;
