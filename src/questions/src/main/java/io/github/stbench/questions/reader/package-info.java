/** What the {@code detections} channel delivers, and so all that a scripted reader may know. */
@NullMarked
package io.github.stbench.questions.reader;

import org.jspecify.annotations.NullMarked;
