/** Sorts each frame's depth into floor and obstacles, and holds the obstacles against the frames around it. */
@NullMarked
package io.github.stbench.importer.survey;

import org.jspecify.annotations.NullMarked;
