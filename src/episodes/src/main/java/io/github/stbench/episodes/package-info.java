/** What a brain that drives compiles against: {@link io.github.stbench.episodes.Brain} and what it is handed. */
@NullMarked
package io.github.stbench.episodes;

import org.jspecify.annotations.NullMarked;
