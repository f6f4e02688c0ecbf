/** The languages whose agents a shim of ours can host. */
@NullMarked
package io.github.stbench.bridges.shim;

import org.jspecify.annotations.NullMarked;
