package io.github.stbench.junit.engine;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.testengine.ClassChildNode;
import io.github.stbench.core.testengine.TestEventReporter;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.config.ReplaySnippet;
import io.github.stbench.junit.tree.BaselineNode;
import io.github.stbench.junit.tree.BenchmarkClassNode;
import io.github.stbench.junit.tree.GateNode;
import io.github.stbench.junit.tree.LatencyBaselineNode;
import io.github.stbench.junit.tree.LatencyNode;
import io.github.stbench.junit.tree.SweepNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.platform.engine.TestExecutionResult;
import org.opentest4j.TestAbortedException;

/** Runs and reports the checks of a class: its gates, its baseline, then its latency. */
final class PostRunCheckExecutor {
    private final List<PostRunCheck> checks = new ArrayList<>();
    private final List<GateVerdict> verdicts = new ArrayList<>();
    private final FirstResultCache firstResults;
    private final TestEventReporter events;
    private final ReplaySnippet replay;
    private final boolean isPrivileged;

    PostRunCheckExecutor(
            BenchmarkClassNode node,
            BenchmarkConfiguration configuration,
            FirstResultCache firstResults,
            TestEventReporter events) {
        for (GateNode test : node.members(GateNode.class)) {
            checks.add(new GateCheck(test, configuration));
        }
        for (BaselineNode test : node.members(BaselineNode.class)) {
            checks.add(new BaselineCheck(test, configuration));
        }
        for (LatencyNode test : node.members(LatencyNode.class)) {
            checks.add(new LatencyCheck(test, configuration.latency().orElseThrow(), configuration));
        }
        for (LatencyBaselineNode test : node.members(LatencyBaselineNode.class)) {
            checks.add(new LatencyBaselineCheck(test, configuration));
        }
        for (SweepNode test : node.members(SweepNode.class)) {
            checks.add(new SweepCheck(test, configuration));
        }
        this.replay = configuration.replay();
        this.isPrivileged =
                configuration.options().settingsFor(configuration.agent()).isPrivileged();
        this.firstResults = firstResults;
        this.events = events;
    }

    /** The given cases that checks still to be judged need, even if a filter removed the cases' own tests. */
    Set<CaseInfo> need(List<CaseInfo> cases) {
        return checks.stream()
                .filter(check -> !firstResults.hasChecked(check.test())
                        && check.unjudged().isEmpty())
                .flatMap(check -> cases.stream().filter(check::restsOn))
                .collect(toSet());
    }

    /** Reports each check, and returns the verdicts for the table. */
    List<GateVerdict> run(ScoringRun scoring) {
        for (PostRunCheck check : checks) {
            ClassChildNode test = check.test();
            Optional<GateVerdict> skipped =
                    check.unjudged().filter(verdict -> verdict.status() == GateVerdict.VerdictStatus.SKIPPED);
            if (skipped.isPresent()) {
                verdicts.add(skipped.get());
                events.skip(test, String.join("; ", skipped.get().findings()));
            } else {
                events.test(test, () -> firstResults.check(test, () -> judge(check, scoring)));
            }
        }
        return verdicts;
    }

    private TestExecutionResult judge(PostRunCheck check, ScoringRun scoring) {
        try {
            GateVerdict verdict = check.unjudged().orElseGet(() -> check.judge(scoring));
            verdicts.add(verdict);
            if (verdict.status() == GateVerdict.VerdictStatus.PASSED) {
                // A build tool's report keeps nothing of a test that passes but what it prints.
                String name = check.test().getLegacyReportingName();
                events.print(
                        check.test(),
                        Text.oneLine(
                                name + (isPrivileged ? " (privileged): " : ": ")
                                        + verdict.subject().replaceFirst("^" + Pattern.quote(name) + ": ", "") + ": "
                                        + String.join("; ", verdict.findings()),
                                2000));
            }
            return resultOf(verdict);
        } catch (RuntimeException e) {
            String headline = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            verdicts.add(GateVerdict.failed(check.test().getDisplayName(), headline));
            return TestExecutionResult.failed(e);
        }
    }

    private TestExecutionResult resultOf(GateVerdict verdict) {
        return switch (verdict.status()) {
            case PASSED -> TestExecutionResult.successful();
            case FAILED -> TestExecutionResult.failed(TestFailures.missed(replay.after(verdict.message())));
            // An update never counts as a pass, so one that is left switched on shows in every report.
            case SKIPPED, RECORDED -> TestExecutionResult.aborted(new TestAbortedException(verdict.message()));
        };
    }
}
