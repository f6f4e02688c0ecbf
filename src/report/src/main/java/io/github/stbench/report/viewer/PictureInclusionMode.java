package io.github.stbench.report.viewer;

import io.github.stbench.core.LowerCaseEnum;

/** Which pictures a page carries. */
public enum PictureInclusionMode implements LowerCaseEnum {
    /** Each question's own frame, and those its gold rests on. */
    QUESTIONS,
    ALL,
    NONE
}
