package io.github.stbench.junit.engine;

import io.github.stbench.core.Text;
import io.github.stbench.core.baseline.BaselineGate;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.junit.config.BaselineSettings;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.config.GateCaseCoverage;
import io.github.stbench.junit.tree.BaselineNode;
import java.util.Optional;

/** Compares a run with its baseline in each place that is run in full, or records a whole run. */
record BaselineCheck(
        BaselineNode test, BaselineSettings baseline, BenchmarkConfiguration configuration, GateCaseCoverage coverage)
        implements PostRunCheck {
    BaselineCheck(BaselineNode test, BenchmarkConfiguration configuration) {
        this(
                test,
                configuration.baseline().orElseThrow(),
                configuration,
                configuration.cases().coverage());
    }

    /** An update that cannot be made always fails: whoever asked for it is about to commit the file. */
    @Override
    public Optional<GateVerdict> unjudged() {
        if (baseline.update()) {
            return coverage.isWhole() && configuration.oneQuestion().isEmpty()
                    ? Optional.empty()
                    : Optional.of(notWritten(
                            ", since stbench settings leave out some of the class's questions; run it whole"));
        }
        return configuration
                .judgedNowhere(coverage)
                .map(reason -> configuration.unjudged(test.getDisplayName(), reason));
    }

    @Override
    public boolean restsOn(CaseInfo info) {
        return coverage.promised().contains(info) && !coverage.layoutsLeftOut().contains(info.layout());
    }

    @Override
    public GateVerdict judge(ScoringRun scoring) {
        RunIdentity identity = scoring.results("a baseline").identity();
        BaselineGate gate = baseline.gate(identity);
        ScoredRun run = scoring.scored(coverage.judged(coverage.promised()));
        if (!baseline.update()) {
            GateVerdict verdict = gate.judge(run, identity, configuration.faultsFail(), coverage.layoutsLeftOut());
            return coverage.isWhole() ? verdict : verdict.noting(configuration.omission(coverage));
        }
        return scoring.finish()
                .map(late -> notWritten(": after the last case, " + Text.describe(late)))
                .orElseGet(() -> gate.record(run, identity));
    }

    private static GateVerdict notWritten(String why) {
        return GateVerdict.failed("update of the baseline", "nothing is written" + why);
    }
}
