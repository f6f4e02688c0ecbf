/** Whether a higher score on the questions means a robot that drives better. */
@NullMarked
package io.github.stbench.episodes.study;

import org.jspecify.annotations.NullMarked;
