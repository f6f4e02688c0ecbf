/** Drives a child process through the JSON lines, and sees to it that it ends. */
@NullMarked
package io.github.stbench.bridges.process;

import org.jspecify.annotations.NullMarked;
