package io.github.stbench.junit.engine;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.config.GateCaseCoverage;
import io.github.stbench.junit.tree.GateNode;
import java.util.Optional;

/**
 * Judges one {@code @Gate}, in each place that is run in full. One that is declared wrongly needs no case, and fails when
 * it is judged.
 */
record GateCheck(GateNode test, BenchmarkConfiguration configuration, GateCaseCoverage coverage)
        implements PostRunCheck {
    GateCheck(GateNode test, BenchmarkConfiguration configuration) {
        this(test, configuration, configuration.cases().coverage(info -> fallsOn(test, info)));
    }

    @Override
    public Optional<GateVerdict> unjudged() {
        return configuration.judgedNowhere(coverage).map(this::unjudged);
    }

    @Override
    public boolean restsOn(CaseInfo info) {
        return fallsOn(test, info) && !coverage.layoutsLeftOut().contains(info.layout());
    }

    @Override
    public GateVerdict judge(ScoringRun scoring) {
        ScoredRun run = scoring.scored(coverage.judged(configuration.cases().selected()));
        if (coverage.isWhole()) {
            return test.gate().judge(run, configuration.faultsFail());
        }
        String omission = configuration.omission(coverage);
        return test.gate()
                .judgePart(run, configuration.faultsFail())
                .map(verdict -> verdict.noting(omission))
                .orElseGet(() -> unjudged(omission));
    }

    private GateVerdict unjudged(String reason) {
        return configuration.unjudged(test.getDisplayName(), reason);
    }

    private static boolean fallsOn(GateNode test, CaseInfo info) {
        return test.ifValid().filter(gate -> gate.cases().matches(info)).isPresent();
    }
}
