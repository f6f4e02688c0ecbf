package io.github.stbench.core.scoring;

import io.github.stbench.core.LowerCaseEnum;

/** An answer's result in one word. */
public enum AnswerOutcome implements LowerCaseEnum {
    CORRECT,
    PARTIAL,
    WRONG,
    ABSTAINED
}
