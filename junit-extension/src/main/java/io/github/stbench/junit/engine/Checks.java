package io.github.stbench.junit.engine;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.Verdict;
import io.github.stbench.core.testengine.Events;
import io.github.stbench.core.testengine.Member;
import io.github.stbench.junit.config.Configuration;
import io.github.stbench.junit.tree.BaselineNode;
import io.github.stbench.junit.tree.BenchmarkClassNode;
import io.github.stbench.junit.tree.GateNode;
import io.github.stbench.junit.tree.LatencyNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.platform.engine.TestExecutionResult;
import org.opentest4j.TestAbortedException;

/** Runs and reports the checks of a class: its gates, its baseline, then its latency. */
final class Checks {
    private final List<Check> checks = new ArrayList<>();
    private final List<Verdict> verdicts = new ArrayList<>();
    private final Ledger ledger;
    private final Events events;

    Checks(BenchmarkClassNode node, Configuration configuration, Ledger ledger, Events events) {
        for (GateNode test : node.members(GateNode.class)) {
            checks.add(new GateCheck(test, configuration));
        }
        for (BaselineNode test : node.members(BaselineNode.class)) {
            checks.add(new BaselineCheck(test, configuration));
        }
        for (LatencyNode test : node.members(LatencyNode.class)) {
            checks.add(new LatencyCheck(test, configuration.latency().orElseThrow(), configuration));
        }
        this.ledger = ledger;
        this.events = events;
    }

    /** Those of some cases that a check without a verdict yet rests on, even if a filter removed their own tests. */
    Set<CaseInfo> need(List<CaseInfo> cases) {
        return checks.stream()
                .filter(check ->
                        !ledger.hasChecked(check.test()) && check.unjudged().isEmpty())
                .flatMap(check -> cases.stream().filter(check::restsOn))
                .collect(toSet());
    }

    /** Reports each check, and returns the verdicts for the table. */
    List<Verdict> run(ScoringRun scoring) {
        for (Check check : checks) {
            Member test = check.test();
            check.unjudged()
                    .filter(verdict -> verdict.status() == Verdict.Status.SKIPPED)
                    .ifPresentOrElse(
                            verdict -> skip(test, verdict),
                            () -> events.test(test, () -> ledger.check(test, () -> judge(check, scoring))));
        }
        return verdicts;
    }

    private void skip(Member test, Verdict verdict) {
        verdicts.add(verdict);
        events.skip(test, String.join("; ", verdict.findings()));
    }

    private TestExecutionResult judge(Check check, ScoringRun scoring) {
        try {
            Verdict verdict = check.unjudged().orElseGet(() -> check.judge(scoring));
            verdicts.add(verdict);
            return resultOf(verdict);
        } catch (RuntimeException e) {
            String headline = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            verdicts.add(Verdict.failed(check.test().getDisplayName(), headline));
            return TestExecutionResult.failed(e);
        }
    }

    private static TestExecutionResult resultOf(Verdict verdict) {
        return switch (verdict.status()) {
            case PASSED -> TestExecutionResult.successful();
            case FAILED -> TestExecutionResult.failed(Failures.missed(verdict.message()));
            // An update never counts as a pass, so one that is left switched on shows in every report.
            case SKIPPED, RECORDED -> TestExecutionResult.aborted(new TestAbortedException(verdict.message()));
        };
    }
}
