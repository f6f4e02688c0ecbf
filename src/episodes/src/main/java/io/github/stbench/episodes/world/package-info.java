/** The world of an episode: a place, a few things to handle, and a robot that moves by kinematics with contact. */
@NullMarked
package io.github.stbench.episodes.world;

import org.jspecify.annotations.NullMarked;
