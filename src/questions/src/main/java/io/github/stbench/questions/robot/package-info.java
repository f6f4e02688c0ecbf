/** A robot's body and camera, as far as golds depend on them. */
@NullMarked
package io.github.stbench.questions.robot;

import org.jspecify.annotations.NullMarked;
