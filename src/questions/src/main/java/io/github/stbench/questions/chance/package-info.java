/** Random draws that depend on their labels alone. */
@NullMarked
package io.github.stbench.questions.chance;

import org.jspecify.annotations.NullMarked;
