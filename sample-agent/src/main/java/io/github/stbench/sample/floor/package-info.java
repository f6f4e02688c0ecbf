/** Where the robot can go: what floor looks like, where it ends in a picture, and the map that follows. */
@NullMarked
package io.github.stbench.sample.floor;

import org.jspecify.annotations.NullMarked;
