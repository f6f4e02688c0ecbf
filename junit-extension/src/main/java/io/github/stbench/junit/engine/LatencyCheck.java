package io.github.stbench.junit.engine;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.config.GateCaseCoverage;
import io.github.stbench.junit.config.LatencySettings;
import io.github.stbench.junit.tree.LatencyNode;
import java.util.Optional;

record LatencyCheck(LatencyNode test, LatencySettings setup, BenchmarkConfiguration configuration)
        implements PostRunCheck {
    @Override
    public Optional<GateVerdict> unjudged() {
        String subject = test.getDisplayName();
        if (!setup.enabled()) {
            return Optional.of(GateVerdict.skipped(subject, configuration.whyLatencyIsOff()));
        }
        return configuration
                .oneQuestion()
                .or(() -> configuration.cases().oneOfSeveralShards().map(shard -> "not measured on " + shard.text()))
                .map(reason -> !setup.gate().hasLimits()
                        ? GateVerdict.skipped(subject, reason)
                        : configuration.unjudged(subject, reason));
    }

    @Override
    public boolean restsOn(CaseInfo info) {
        return setup.cases().selected().contains(info);
    }

    /** A narrowed replay is how one profiles, so it is measured; it can miss a limit but not meet one. */
    @Override
    public GateVerdict judge(ScoringRun scoring) {
        GateVerdict verdict = scoring.judgeLatency(setup);
        boolean metALimit = verdict.status() == GateVerdict.VerdictStatus.PASSED
                && setup.gate().hasLimits();
        GateCaseCoverage coverage = setup.cases().coverage();
        return metALimit && !coverage.isWhole() ? GateVerdict.skipped(verdict.subject(), coverage.omission()) : verdict;
    }
}
