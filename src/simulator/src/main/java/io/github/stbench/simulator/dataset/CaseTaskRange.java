package io.github.stbench.simulator.dataset;

import io.github.stbench.core.dataset.format.CaseHeader;

/** The tasks of a shift that make a case, the first and the last included. */
public record CaseTaskRange(String id, int first, int last) {

    public String length() {
        return CaseHeader.lengthOf(last - first + 1);
    }
}
