package io.github.stbench.core.run;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseResult;
import java.util.List;

/** Receives a run's events. It is called from the workers' threads. */
public interface RunListener {
    RunListener DEAF = new RunListener() {};

    default void resumed(List<CaseResult> finished) {}

    /** A play of the case is about to begin on this thread, which makes every call to its agent. */
    default void playBegins(CaseInfo info) throws InterruptedException {}

    default void frameShown() {}

    default void caseEnded(CaseResult result) {}
}
