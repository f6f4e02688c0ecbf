package io.github.stbench.core.dataset;

import io.github.stbench.core.LowerCaseEnum;

public enum QuestionTiming implements LowerCaseEnum {
    DURING,
    END
}
