/** Things that a user names by a box in one frame, and finding them in all the others. */
@NullMarked
package io.github.stbench.importer.labels;

import org.jspecify.annotations.NullMarked;
