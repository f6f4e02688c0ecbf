/**
 * The benchmark inside a plain Jupiter test, for an agent that the test has to build. Start at
 * {@link io.github.stbench.junit.jupiter.Benchmark}.
 *
 * <p>Jupiter and, for {@link io.github.stbench.junit.jupiter.BenchmarkAssertions}, AssertJ are yours to add.
 */
@NullMarked
package io.github.stbench.junit.jupiter;

import org.jspecify.annotations.NullMarked;
