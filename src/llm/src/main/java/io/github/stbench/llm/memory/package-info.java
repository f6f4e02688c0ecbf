/** A user's memory for a language model: an MCP server for the model to call, and a feed of what the robot senses. */
@NullMarked
package io.github.stbench.llm.memory;

import org.jspecify.annotations.NullMarked;
