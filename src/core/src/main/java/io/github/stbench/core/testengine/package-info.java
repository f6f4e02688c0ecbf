/** What our two JUnit engines share. Jupiter's types are found by name, because a project need not have Jupiter. */
@NullMarked
package io.github.stbench.core.testengine;

import org.jspecify.annotations.NullMarked;
