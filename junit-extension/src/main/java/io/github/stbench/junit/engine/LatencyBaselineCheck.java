package io.github.stbench.junit.engine;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.jmh.ForkRunner;
import io.github.stbench.jmh.LatencyBaselineGate;
import io.github.stbench.junit.config.BaselineSettings;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.config.GateCaseCoverage;
import io.github.stbench.junit.tree.LatencyBaselineNode;
import java.util.List;
import java.util.Optional;

/** Compares the agent's cost with its baseline, or records it. Both take all of the class's cases. */
record LatencyBaselineCheck(LatencyBaselineNode test, BenchmarkConfiguration configuration) implements PostRunCheck {
    @Override
    public Optional<GateVerdict> unjudged() {
        String subject = test.getDisplayName();
        if (!configuration.latency().orElseThrow().enabled()) {
            return Optional.of(GateVerdict.skipped(subject, configuration.whyLatencyIsOff()));
        }
        GateCaseCoverage coverage = configuration.cases().coverage();
        return configuration
                .oneQuestion()
                .or(() -> configuration.cases().oneOfSeveralShards().map(shard -> "not measured on " + shard.text()))
                .or(() -> coverage.isWhole() ? Optional.empty() : Optional.of(coverage.omission()))
                .map(reason -> configuration.baseline().orElseThrow().update()
                        ? GateVerdict.failed(subject, "nothing is written; " + reason)
                        : configuration.unjudged(subject, reason));
    }

    @Override
    public boolean restsOn(CaseInfo info) {
        return true;
    }

    @Override
    public GateVerdict judge(ScoringRun scoring) {
        RunIdentity identity = scoring.results("a latency baseline").identity();
        BaselineSettings baseline = configuration.baseline().orElseThrow();
        LatencyBaselineGate gate = baseline.latencyGate(identity);
        ForkRunner forks = scoring.forks(configuration.latency().orElseThrow().options());
        List<CaseResult> cases =
                scoring.scored(configuration.cases().selected()).cases();
        return baseline.update() ? gate.record(forks, cases, identity) : gate.judge(forks, cases, identity);
    }
}
