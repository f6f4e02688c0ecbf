package io.github.stbench.junit.engine;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.Verdict;
import io.github.stbench.core.testengine.Member;
import java.util.Optional;

/** A test that judges a whole run. */
sealed interface Check permits GateCheck, BaselineCheck, LatencyCheck {
    Member test();

    /** Its verdict, if the settings keep it from being judged. */
    Optional<Verdict> unjudged();

    /** Whether its verdict needs this case to be run. */
    boolean restsOn(CaseInfo info);

    Verdict judge(ScoringRun scoring);
}
