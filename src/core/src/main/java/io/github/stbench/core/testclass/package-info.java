/**
 * What both test engines make of a user's class: where it may be nested, and what Jupiter's annotations on it ask for.
 * Jupiter's types are found by name, because a project need not have Jupiter.
 */
@NullMarked
package io.github.stbench.core.testclass;

import org.jspecify.annotations.NullMarked;
