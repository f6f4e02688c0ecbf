/** Runs Claude Code and Codex with no tools but ours. */
@NullMarked
package io.github.stbench.llm.client;

import org.jspecify.annotations.NullMarked;
