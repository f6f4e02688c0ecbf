/** What every kind of recording is read into: posed pictures and depth images, and the options for reading them. */
@NullMarked
package io.github.stbench.importer.source;

import org.jspecify.annotations.NullMarked;
