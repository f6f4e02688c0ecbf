/** An agent over any LangChain4j chat model. The packages below this one are internal. */
@NullMarked
package io.github.stbench.llm;

import org.jspecify.annotations.NullMarked;
