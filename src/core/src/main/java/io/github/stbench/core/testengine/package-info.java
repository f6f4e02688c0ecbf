/** What our two JUnit engines share: discovery, settings, reporting, and first results that outlast a rerun. */
@NullMarked
package io.github.stbench.core.testengine;

import org.jspecify.annotations.NullMarked;
