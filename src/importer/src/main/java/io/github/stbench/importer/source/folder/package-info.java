/** Reads recordings that are folders of images and text files. */
@NullMarked
package io.github.stbench.importer.source.folder;

import org.jspecify.annotations.NullMarked;
