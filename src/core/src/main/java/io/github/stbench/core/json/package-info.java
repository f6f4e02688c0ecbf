/** JSON in and out, with errors that name the file and line. */
@NullMarked
package io.github.stbench.core.json;

import org.jspecify.annotations.NullMarked;
