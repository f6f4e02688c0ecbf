package io.github.stbench.episodes.judge;

import io.github.stbench.core.LowerCaseEnum;

/** How much of a trial a judge is shown. */
enum EvidenceLevel implements LowerCaseEnum {
    /** The command and the reply. */
    REPLY,
    /** Those, and the world's evidence. */
    EVIDENCE
}
