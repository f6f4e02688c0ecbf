package io.github.stbench.core.scoring;

import io.github.stbench.core.Word;

/** An answer's result in one word. */
public enum Outcome implements Word {
    CORRECT,
    PARTIAL,
    WRONG,
    ABSTAINED
}
