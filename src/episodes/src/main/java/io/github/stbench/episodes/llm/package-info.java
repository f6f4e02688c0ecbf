/** The operations as MCP tools, and the brains that use them. */
@NullMarked
package io.github.stbench.episodes.llm;

import org.jspecify.annotations.NullMarked;
