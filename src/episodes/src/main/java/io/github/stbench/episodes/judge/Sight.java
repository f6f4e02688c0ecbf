package io.github.stbench.episodes.judge;

import io.github.stbench.core.Word;

/** How much of a trial a judge is shown. */
enum Sight implements Word {
    /** The command and the reply. */
    REPLY,
    /** Those, and the world's evidence. */
    EVIDENCE
}
