/** From depth images to a map of what is free, and the runs and routes over it. Golds and readers share these rules. */
@NullMarked
package io.github.stbench.questions.mapping;

import org.jspecify.annotations.NullMarked;
