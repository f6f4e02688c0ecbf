/** A robot as data: its body, camera, speeds, margins and job. */
@NullMarked
package io.github.stbench.core.robot;

import org.jspecify.annotations.NullMarked;
