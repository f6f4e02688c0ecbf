/** The things that questions are about, whether a generator placed them or a user labelled them. */
@NullMarked
package io.github.stbench.questions.things;

import org.jspecify.annotations.NullMarked;
