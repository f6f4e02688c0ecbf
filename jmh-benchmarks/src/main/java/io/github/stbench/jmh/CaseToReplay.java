package io.github.stbench.jmh;

import io.github.stbench.core.dataset.CaseInfo;
import java.util.List;

/**
 * The first {@code frames} frames of a case, replayed to a fresh agent. Only a warm-up ever stops before the case's end.
 */
record CaseToReplay(CaseInfo info, int frames, boolean measured) {
    static int frames(List<CaseToReplay> cases, boolean measured) {
        return cases.stream()
                .filter(replayed -> replayed.measured == measured)
                .mapToInt(CaseToReplay::frames)
                .sum();
    }
}
