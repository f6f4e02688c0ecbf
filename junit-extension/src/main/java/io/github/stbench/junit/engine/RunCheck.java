package io.github.stbench.junit.engine;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.testengine.ClassChildNode;
import java.util.Optional;

/** A test that judges a whole run. */
sealed interface RunCheck permits GateCheck, BaselineCheck, LatencyCheck {
    ClassChildNode test();

    /** Its verdict, if the settings keep it from being judged. */
    Optional<GateVerdict> unjudged();

    /** Whether its verdict needs this case to be run. */
    boolean restsOn(CaseInfo info);

    GateVerdict judge(ScoringRun scoring);
}
