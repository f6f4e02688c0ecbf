package io.github.stbench.junit.engine;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.Verdict;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.junit.config.Configuration;
import io.github.stbench.junit.config.Coverage;
import io.github.stbench.junit.config.LatencySetup;
import io.github.stbench.junit.tree.LatencyNode;
import java.util.Optional;

/** Measures the agent and judges {@code @Latency}. */
record LatencyCheck(LatencyNode test, LatencySetup setup, Configuration configuration) implements Check {
    @Override
    public Optional<Verdict> unjudged() {
        String subject = test.getDisplayName();
        if (!setup.enabled()) {
            return Optional.of(Verdict.skipped(subject, whyOff()));
        }
        return configuration
                .oneQuestion()
                .or(() -> configuration.cases().oneOfSeveralShards().map(shard -> "not measured on " + shard.text()))
                .map(reason -> setup.gate().ceilings().isEmpty()
                        ? Verdict.skipped(subject, reason)
                        : configuration.unjudged(subject, reason));
    }

    @Override
    public boolean restsOn(CaseInfo info) {
        return setup.cases().selected().contains(info);
    }

    /** A narrowed replay is how one profiles, so it is measured; it can miss a limit but not meet one. */
    @Override
    public Verdict judge(ScoringRun scoring) {
        Verdict verdict = setup.gate().judge(scoring.measureLatency(setup));
        boolean metALimit = verdict.status() == Verdict.Status.PASSED
                && !setup.gate().ceilings().isEmpty();
        Coverage coverage = setup.cases().coverage();
        return metALimit && !coverage.isWhole() ? Verdict.skipped(verdict.subject(), coverage.omission()) : verdict;
    }

    private String whyOff() {
        return configuration.system() instanceof LanguageModel
                ? "a replay would call the language model again, outside stbench.maxUsd; set stbench.latency.enabled=true to allow that"
                : "stbench.latency.enabled is false";
    }
}
