/** From result rows to a place's scores, with bootstrap intervals over shifts. */
@NullMarked
package io.github.stbench.core.statistics;

import org.jspecify.annotations.NullMarked;
