/** When questions are asked, and what every family of them has in common. */
@NullMarked
package io.github.stbench.questions.asking;

import org.jspecify.annotations.NullMarked;
