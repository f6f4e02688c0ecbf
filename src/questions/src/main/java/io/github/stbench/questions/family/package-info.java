/** The families of questions: their wording, their golds and the screens that keep them fair. */
@NullMarked
package io.github.stbench.questions.family;

import org.jspecify.annotations.NullMarked;
