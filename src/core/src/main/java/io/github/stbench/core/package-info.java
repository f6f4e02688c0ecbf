/** The harness behind every door. Internal: nothing below this package is public API. */
@NullMarked
package io.github.stbench.core;

import org.jspecify.annotations.NullMarked;
