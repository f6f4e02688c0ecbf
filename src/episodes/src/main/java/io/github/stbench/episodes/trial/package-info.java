/** The folder that each episode leaves, and the records in it. */
@NullMarked
package io.github.stbench.episodes.trial;

import org.jspecify.annotations.NullMarked;
