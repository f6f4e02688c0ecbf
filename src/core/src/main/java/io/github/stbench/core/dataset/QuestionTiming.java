package io.github.stbench.core.dataset;

import io.github.stbench.core.LowerCaseEnum;

/** When a question is asked. */
public enum QuestionTiming implements LowerCaseEnum {
    DURING,
    END
}
