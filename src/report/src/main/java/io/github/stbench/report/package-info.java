/** Results for people: the console table and {@code results.md}. Internal. */
@NullMarked
package io.github.stbench.report;

import org.jspecify.annotations.NullMarked;
