package io.github.stbench.core.scoring;

import io.github.stbench.core.Word;

/** Whether the frames answer a question at all. */
public enum Slice implements Word {
    ANSWERABLE,
    UNKNOWN
}
