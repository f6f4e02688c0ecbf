package io.github.stbench.core.scoring;

import io.github.stbench.core.LowerCaseEnum;

/** A column of the headline: whether the latest frame alone holds the answer. */
public enum NowOrMemory implements LowerCaseEnum {
    NOW,
    MEMORY
}
