/** Questions about a recording, where no true scene is known: a gold stands only if the frames agree on it. */
@NullMarked
package io.github.stbench.questions.measured;

import org.jspecify.annotations.NullMarked;
