/**
 * The test tree, and how selectors pick from it. Internal.
 *
 * <p>Surefire counts only what hangs under a class source and has a method source, and goes by those names in its
 * reports, filters and reruns. So every node below a class has a method source with a name that is unique in the class
 * and holds no score, though no such method exists.
 */
@NullMarked
package io.github.stbench.junit.tree;

import org.jspecify.annotations.NullMarked;
