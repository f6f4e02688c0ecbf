/** The way in for a brain in another process: a workspace, a Unix socket and the {@code robo} command. */
@NullMarked
package io.github.stbench.episodes.socket;

import org.jspecify.annotations.NullMarked;
