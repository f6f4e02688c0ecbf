package io.github.stbench.core.run;

import io.github.stbench.core.results.CaseResult;
import java.util.List;

/** Hears how a run goes. It is called from the workers' threads. */
public interface RunListener {
    RunListener DEAF = new RunListener() {};

    /** These cases were finished by an earlier run. */
    default void resumed(List<CaseResult> finished) {}

    default void frameShown() {}

    default void caseEnded(CaseResult result) {}
}
