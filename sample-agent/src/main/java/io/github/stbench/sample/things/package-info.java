/** Where the red mug is: patches of colour, placed on the map and told apart by their size. */
@NullMarked
package io.github.stbench.sample.things;

import org.jspecify.annotations.NullMarked;
