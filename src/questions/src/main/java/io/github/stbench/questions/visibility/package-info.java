/** What a frame shows, measured from its depth and instance buffers: the only source of golds. */
@NullMarked
package io.github.stbench.questions.visibility;

import org.jspecify.annotations.NullMarked;
