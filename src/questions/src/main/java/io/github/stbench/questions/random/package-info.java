/** Random draws that depend on their labels alone. */
@NullMarked
package io.github.stbench.questions.random;

import org.jspecify.annotations.NullMarked;
