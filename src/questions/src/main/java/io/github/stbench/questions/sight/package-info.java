/** What a frame shows, measured from its depth and instance buffers: the only source of golds. */
@NullMarked
package io.github.stbench.questions.sight;

import org.jspecify.annotations.NullMarked;
