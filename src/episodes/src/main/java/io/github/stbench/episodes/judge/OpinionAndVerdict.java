package io.github.stbench.episodes.judge;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * One opinion beside the exact verdict.
 *
 * @param judged null if the judge's reply was unreadable
 * @param unreadable that reply
 */
record OpinionAndVerdict(
        String brain,
        String task,
        EvidenceLevel sight,
        boolean exact,
        @Nullable Boolean judged,

        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String unreadable) {

    boolean differs() {
        return judged != null && judged != exact;
    }
}
