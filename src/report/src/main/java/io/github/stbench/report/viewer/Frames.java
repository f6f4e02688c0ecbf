package io.github.stbench.report.viewer;

import io.github.stbench.core.Word;

/** Which pictures a page carries. */
public enum Frames implements Word {
    /** Each question's own frame, and those its gold rests on. */
    QUESTIONS,
    ALL,
    NONE
}
