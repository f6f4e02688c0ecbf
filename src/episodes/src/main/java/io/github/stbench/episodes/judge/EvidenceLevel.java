package io.github.stbench.episodes.judge;

import io.github.stbench.core.LowerCaseEnum;

enum EvidenceLevel implements LowerCaseEnum {
    REPLY,
    /** Those, and the world's evidence. */
    EVIDENCE
}
