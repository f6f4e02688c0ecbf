/** The home helper: a tall wheeled robot that tidies and fetches. */
@NullMarked
package io.github.stbench.simulator.robots.helper;

import org.jspecify.annotations.NullMarked;
