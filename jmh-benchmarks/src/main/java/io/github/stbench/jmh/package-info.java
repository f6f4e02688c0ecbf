/**
 * Measures an agent's latency in a JMH fork. Internal.
 *
 * <p>Each frame is one single-shot iteration. JMH's timed modes would decide for themselves which frames count, and
 * misread an agent that slows through a case.
 */
@NullMarked
package io.github.stbench.jmh;

import org.jspecify.annotations.NullMarked;
