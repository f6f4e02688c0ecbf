/** What any place is made of: things, where they stand, and how they move while the robot is away. */
@NullMarked
package io.github.stbench.simulator.places;

import org.jspecify.annotations.NullMarked;
