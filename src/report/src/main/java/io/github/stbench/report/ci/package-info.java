/** The files that CI servers read. */
@NullMarked
package io.github.stbench.report.ci;

import org.jspecify.annotations.NullMarked;
