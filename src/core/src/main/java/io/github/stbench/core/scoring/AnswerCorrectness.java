package io.github.stbench.core.scoring;

import io.github.stbench.core.LowerCaseEnum;

public enum AnswerCorrectness implements LowerCaseEnum {
    CORRECT,
    PARTIAL,
    WRONG,
    ABSTAINED
}
