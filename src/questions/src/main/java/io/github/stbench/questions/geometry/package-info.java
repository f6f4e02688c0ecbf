/** Points, poses and rectangles in metres: x east, y north, z up, angles counter-clockwise. */
@NullMarked
package io.github.stbench.questions.geometry;

import org.jspecify.annotations.NullMarked;
