package io.github.stbench.junit.engine;

import io.github.stbench.core.Text;
import io.github.stbench.core.baseline.BaselineGate;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.gate.Verdict;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.junit.config.BaselineSetup;
import io.github.stbench.junit.config.Configuration;
import io.github.stbench.junit.tree.BaselineNode;
import java.util.Optional;

/** Compares a run with its baseline, or records it. */
record BaselineCheck(BaselineNode test, BaselineSetup baseline, Configuration configuration) implements Check {
    /** An update that cannot be made fails instead: whoever asked for it is about to commit the file. */
    @Override
    public Optional<String> reasonToSkip() {
        return configuration.incompleteness().filter(reason -> !baseline.update());
    }

    @Override
    public boolean restsOn(CaseInfo info) {
        return configuration.incompleteness().isEmpty()
                && configuration.cases().declared().contains(info);
    }

    @Override
    public Verdict judge(ScoringRun scoring) {
        if (configuration.incompleteness().isPresent()) {
            return notWritten(", since stbench settings leave out some of the class's questions; run it whole");
        }
        RunIdentity identity = scoring.results("a baseline").identity();
        BaselineGate gate = baseline.gate(identity.dataset());
        ScoredRun run = scoring.scored(configuration.cases().declared());
        if (!baseline.update()) {
            return gate.judge(run, identity, configuration.faultsFail());
        }
        return scoring.finish()
                .map(late -> notWritten(": after the last case, " + Text.describe(late)))
                .orElseGet(() -> gate.record(run, identity));
    }

    private static Verdict notWritten(String why) {
        return Verdict.failed("update of the baseline", "nothing is written" + why);
    }
}
