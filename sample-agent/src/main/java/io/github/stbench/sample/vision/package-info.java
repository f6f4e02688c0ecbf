/** From a frame's pixels to patches of colour and the directions in which they lie. */
@NullMarked
package io.github.stbench.sample.vision;

import org.jspecify.annotations.NullMarked;
