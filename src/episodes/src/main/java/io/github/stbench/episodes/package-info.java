/**
 * What a brain that drives compiles against. Start at {@link io.github.stbench.episodes.Brain}.
 *
 * <p>In a later release the records here may gain components, and then keep their old constructors; read them by their
 * accessors, not by record patterns. An enum may gain constants, so give a {@code switch} a {@code default}.
 */
@NullMarked
package io.github.stbench.episodes;

import org.jspecify.annotations.NullMarked;
