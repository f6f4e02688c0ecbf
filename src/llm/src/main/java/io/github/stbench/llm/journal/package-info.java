/** What is kept of a model's work, and how its failures are named. */
@NullMarked
package io.github.stbench.llm.journal;

import org.jspecify.annotations.NullMarked;
