/** How near people come. They are known by their high-visibility vests and placed by their feet. */
@NullMarked
package io.github.stbench.sample.people;

import org.jspecify.annotations.NullMarked;
