/** A case as one conversation, in which the model pulls each frame with a tool. */
@NullMarked
package io.github.stbench.llm.pull;

import org.jspecify.annotations.NullMarked;
