package io.github.stbench.episodes.task;

import io.github.stbench.core.LowerCaseEnum;

public enum TaskCategory implements LowerCaseEnum {
    NAVIGATE,
    FETCH,
    RECALL,
    MULTI
}
