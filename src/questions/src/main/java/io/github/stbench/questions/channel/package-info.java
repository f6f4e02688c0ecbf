/** What the {@code detections} channel delivers, and so all that a scripted reader may know. */
@NullMarked
package io.github.stbench.questions.channel;

import org.jspecify.annotations.NullMarked;
