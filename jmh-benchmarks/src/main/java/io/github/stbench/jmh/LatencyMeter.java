package io.github.stbench.jmh;

import io.github.stbench.core.Text;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.LatencyReport;
import java.util.List;

/** Measures an agent by replaying cases that it has been scored on. */
public record LatencyMeter(ForkRunner forks) {
    /**
     * Measures for about the budget, or longer if the gate's limits need more samples.
     *
     * @param workers how many cases the scoring run played at once
     * @throws LatencyFailure if a case did not finish in the scoring run, or the fork does not
     */
    public LatencyReport measure(List<CaseResult> scored, int workers, LatencyGate gate) {
        List<ScoredCaseTimes> run = scored.stream().map(ScoredCaseTimes::of).toList();
        List<List<CaseToReplay>> plan = new ReplayPlanner(run, forks.options().budget()).plan(gate);
        forks.status()
                .accept("stbench: measuring latency over "
                        + plan.stream()
                                .mapToInt(cases -> CaseToReplay.frames(cases, true))
                                .sum() + " frames in "
                        + Text.count(plan.size(), "JMH fork"));
        List<ReplayAnalysis.MeasuredReplay> replays = plan.stream()
                .flatMap(cases -> forks.replay(ForkPurpose.TIMING, cases).stream())
                .toList();
        double crowding = Math.max(1, (double) workers / Runtime.getRuntime().availableProcessors());
        return new ReplayAnalysis(run, replays).report(forks.agent(), crowding);
    }

    /** The gate's verdict. A miss comes with a profile of the first fork's cases, which hold the slowest frames. */
    public GateVerdict judge(List<CaseResult> scored, LatencyReport report, LatencyGate gate) {
        List<ScoredCaseTimes> run = scored.stream().map(ScoredCaseTimes::of).toList();
        return forks.profiling(
                gate.judge(report),
                new ReplayPlanner(run, forks.options().budget()).plan(gate).get(0));
    }
}
