/**
 * Runs the test tree. Internal.
 *
 * <p>Whatever goes wrong fails a test, never a container: some Surefire versions let a failed container pass the build.
 */
@NullMarked
package io.github.stbench.junit.engine;

import org.jspecify.annotations.NullMarked;
