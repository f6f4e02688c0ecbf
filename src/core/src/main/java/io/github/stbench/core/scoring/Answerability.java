package io.github.stbench.core.scoring;

import io.github.stbench.core.LowerCaseEnum;

/** Whether the frames answer a question at all. */
public enum Answerability implements LowerCaseEnum {
    ANSWERABLE,
    UNKNOWN
}
