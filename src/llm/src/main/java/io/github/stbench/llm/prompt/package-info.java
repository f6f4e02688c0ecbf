/** What a language model is told. */
@NullMarked
package io.github.stbench.llm.prompt;

import org.jspecify.annotations.NullMarked;
