/** Systems other than a class in this JVM: Python files, programs, stored runs and sandboxed Java. Internal. */
@NullMarked
package io.github.stbench.bridges;

import org.jspecify.annotations.NullMarked;
