/** What a brain is asked to do, and the checks, fixed beforehand, that say whether it did. */
@NullMarked
package io.github.stbench.episodes.task;

import org.jspecify.annotations.NullMarked;
