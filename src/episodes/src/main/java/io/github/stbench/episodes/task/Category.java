package io.github.stbench.episodes.task;

import io.github.stbench.core.Word;

/** The rows of the task matrix. */
public enum Category implements Word {
    NAVIGATE,
    FETCH,
    RECALL,
    MULTI
}
