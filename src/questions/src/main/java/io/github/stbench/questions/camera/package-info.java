/** Lenses, views and depth images: what turns a pixel into a point of the map. */
@NullMarked
package io.github.stbench.questions.camera;

import org.jspecify.annotations.NullMarked;
