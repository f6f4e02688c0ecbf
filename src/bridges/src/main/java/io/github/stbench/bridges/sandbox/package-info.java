/** What a hosted agent runs in. A sandbox that cannot be had is a refusal, never a run without one. */
@NullMarked
package io.github.stbench.bridges.sandbox;

import org.jspecify.annotations.NullMarked;
