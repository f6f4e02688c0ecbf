/** The kinds of brain that a user can name, and those that are built in. */
@NullMarked
package io.github.stbench.episodes.brain;

import org.jspecify.annotations.NullMarked;
