/** Serves tools over the Model Context Protocol. */
@NullMarked
package io.github.stbench.llm.mcp;

import org.jspecify.annotations.NullMarked;
