package io.github.stbench.episodes.task;

import io.github.stbench.core.Word;

/** When the checks must hold. */
public enum Success implements Word {
    /** When the brain says that it is done. */
    FINAL,
    /** After any step, which then ends the episode. */
    FIRST
}
