package io.github.stbench.core.scoring;

import io.github.stbench.core.Word;

/** A column of the headline: whether the latest frame alone holds the answer. */
public enum Scope implements Word {
    NOW,
    MEMORY
}
