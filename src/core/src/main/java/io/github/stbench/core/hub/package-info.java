/** Fetches the official dataset from the Hugging Face Hub. */
@NullMarked
package io.github.stbench.core.hub;

import org.jspecify.annotations.NullMarked;
