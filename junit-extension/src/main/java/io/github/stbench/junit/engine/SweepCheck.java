package io.github.stbench.junit.engine;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.results.ComparableRuns;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.tree.SweepNode;
import io.github.stbench.report.RunsScorecard;
import io.github.stbench.report.text.FigureFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays each further combination of params, and prints one table that pairs them with the class's own run. It judges no score. */
record SweepCheck(SweepNode test, BenchmarkConfiguration configuration) implements PostRunCheck {
    @Override
    public Optional<GateVerdict> unjudged() {
        return configuration.oneQuestion().map(reason -> GateVerdict.skipped(test.getDisplayName(), reason));
    }

    @Override
    public boolean restsOn(CaseInfo info) {
        return true;
    }

    @Override
    public GateVerdict judge(ScoringRun scoring) {
        if (configuration.budget().maxUsd().isPresent()) {
            throw new BadInputException("a sweep would spend stbench.maxUsd once for each value; run each on its own");
        }
        List<RunResults> runs = new ArrayList<>(List.of(scoring.results("a sweep")));
        for (AgentUnderTest agent : configuration.swept()) {
            SideRun.Played played = SideRun.play(
                    configuration,
                    agent,
                    configuration.options(),
                    "sweep-" + AgentParams.in(agent.parameters()).label());
            played.run()
                    .finishedQuestions(
                            "of " + FigureFormat.title(played.results().identity()));
            runs.add(played.results());
        }
        return new GateVerdict(
                GateVerdict.VerdictStatus.PASSED,
                "sweep of " + runs.size() + " runs",
                List.of("all finished; the questions and gates are those of A alone"),
                RunsScorecard.plain(ComparableRuns.of(runs)));
    }
}
