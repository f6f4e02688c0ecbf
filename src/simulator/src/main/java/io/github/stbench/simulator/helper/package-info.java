/** The home helper: a tall wheeled robot that tidies and fetches. */
@NullMarked
package io.github.stbench.simulator.helper;

import org.jspecify.annotations.NullMarked;
