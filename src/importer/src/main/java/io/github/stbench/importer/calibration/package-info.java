/** Checks a recording's intrinsics, depth scale and poses by whether its frames then show one and the same world. */
@NullMarked
package io.github.stbench.importer.calibration;

import org.jspecify.annotations.NullMarked;
