/** Matches a recording's streams by time, interpolates poses and thins the frames. */
@NullMarked
package io.github.stbench.importer.source.timing;

import org.jspecify.annotations.NullMarked;
