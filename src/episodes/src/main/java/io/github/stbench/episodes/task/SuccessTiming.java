package io.github.stbench.episodes.task;

import io.github.stbench.core.LowerCaseEnum;

/** When the checks must hold. */
public enum SuccessTiming implements LowerCaseEnum {
    /** When the brain says that it is done. */
    FINAL,
    /** After any step, which then ends the episode. */
    FIRST
}
