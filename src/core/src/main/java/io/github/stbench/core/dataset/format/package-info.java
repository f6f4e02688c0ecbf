/** One record for each file or line of a dataset. The reader and the writer both use them. */
@NullMarked
package io.github.stbench.core.dataset.format;

import org.jspecify.annotations.NullMarked;
