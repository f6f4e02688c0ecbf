package io.github.stbench.junit.engine;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.Verdict;
import io.github.stbench.junit.config.Configuration;
import io.github.stbench.junit.tree.GateNode;
import java.util.Optional;

/** Judges one {@code @Gate}. One that is declared wrongly needs no case, and fails when it is judged. */
record GateCheck(GateNode test, Configuration configuration) implements Check {
    @Override
    public Optional<String> reasonToSkip() {
        return configuration.fragment().or(() -> configuration.cases().omission(this::restsOn));
    }

    @Override
    public boolean restsOn(CaseInfo info) {
        return test.ifValid().filter(gate -> gate.cases().matches(info)).isPresent();
    }

    @Override
    public Verdict judge(ScoringRun scoring) {
        return test.gate().judge(scoring.scored(configuration.cases().selected()), configuration.faultsFail());
    }
}
