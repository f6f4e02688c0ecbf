package io.github.stbench.episodes.task;

import io.github.stbench.core.LowerCaseEnum;

/** The rows of the task matrix. */
public enum TaskCategory implements LowerCaseEnum {
    NAVIGATE,
    FETCH,
    RECALL,
    MULTI
}
