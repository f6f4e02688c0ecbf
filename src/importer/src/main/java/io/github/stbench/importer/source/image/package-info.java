/** Decodes a recording's pictures and depth images, and removes their lens distortion. */
@NullMarked
package io.github.stbench.importer.source.image;

import org.jspecify.annotations.NullMarked;
