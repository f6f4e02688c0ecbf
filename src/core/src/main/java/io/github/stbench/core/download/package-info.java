/** Fetches the official dataset from the Hugging Face Hub. */
@NullMarked
package io.github.stbench.core.download;

import org.jspecify.annotations.NullMarked;
