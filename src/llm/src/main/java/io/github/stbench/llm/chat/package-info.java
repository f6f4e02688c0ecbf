/** Chat models, which are called once for each question with a few chosen frames. */
@NullMarked
package io.github.stbench.llm.chat;

import org.jspecify.annotations.NullMarked;
