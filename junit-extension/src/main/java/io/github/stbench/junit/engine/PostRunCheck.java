package io.github.stbench.junit.engine;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.testengine.ClassChildNode;
import java.util.Optional;

sealed interface PostRunCheck permits GateCheck, BaselineCheck, LatencyCheck, LatencyBaselineCheck, SweepCheck {
    ClassChildNode test();

    /** Its verdict, if the settings keep it from being judged. */
    Optional<GateVerdict> unjudged();

    boolean restsOn(CaseInfo info);

    GateVerdict judge(ScoringRun scoring);
}
