/** What a run leaves behind: {@code results.json} and each case's files. They keep every key of the Python tool's. */
@NullMarked
package io.github.stbench.core.results;

import org.jspecify.annotations.NullMarked;
