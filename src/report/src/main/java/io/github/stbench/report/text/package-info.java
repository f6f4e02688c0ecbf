/** The words and numbers that every report shares. */
@NullMarked
package io.github.stbench.report.text;

import org.jspecify.annotations.NullMarked;
