package io.github.stbench.core.scoring;

import io.github.stbench.core.LowerCaseEnum;

public enum AnswerOutcome implements LowerCaseEnum {
    CORRECT,
    PARTIAL,
    WRONG,
    ABSTAINED
}
