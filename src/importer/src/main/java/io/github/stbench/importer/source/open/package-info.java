/** Tells the kinds of recording apart. */
@NullMarked
package io.github.stbench.importer.source.open;

import org.jspecify.annotations.NullMarked;
