package io.github.stbench.junit.engine;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.Gate;
import io.github.stbench.core.gate.Verdict;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.ShardOf;
import io.github.stbench.junit.FailOn;
import io.github.stbench.junit.config.Configuration;
import io.github.stbench.junit.config.Gates;
import io.github.stbench.junit.config.LatencySetup;
import io.github.stbench.junit.tree.ClassNode;
import io.github.stbench.junit.tree.GateNode;
import io.github.stbench.junit.tree.LatencyNode;
import io.github.stbench.junit.tree.Member;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.platform.engine.TestExecutionResult;
import org.opentest4j.TestAbortedException;

/** The tests that judge a whole run: its gates, then its latency. */
final class Checks {
    private final ClassNode node;
    private final Configuration configuration;
    private final Ledger ledger;
    private final Events events;
    private final List<Verdict> verdicts = new ArrayList<>();

    Checks(ClassNode node, Configuration configuration, Ledger ledger, Events events) {
        this.node = node;
        this.configuration = configuration;
        this.ledger = ledger;
        this.events = events;
    }

    /** Whether a check that has no verdict yet rests on this case, even if a filter removed the case's own tests. */
    boolean need(CaseInfo info) {
        return gates().stream()
                        .filter(this::isOpen)
                        .flatMap(test -> valid(test).stream())
                        .anyMatch(gate -> gate.cases().matches(info))
                || latency().stream()
                        .filter(this::isOpen)
                        .anyMatch(test -> setup().cases().selected().contains(info));
    }

    /** Reports each check, and returns the verdicts for the table. */
    List<Verdict> run(ScoringRun scoring) {
        gates().forEach(test -> run(test, () -> judge(test, scoring)));
        latency().forEach(test -> run(test, () -> measure(scoring)));
        return verdicts;
    }

    private void run(Member test, Supplier<Verdict> judge) {
        Optional<String> reason = reasonToSkip(test);
        if (reason.isPresent()) {
            verdicts.add(Verdict.skipped(test.getDisplayName(), reason.get()));
            events.skip(test, reason.get());
            return;
        }
        events.test(
                test,
                () -> ledger.check(test, () -> {
                    try {
                        return resultOf(judge.get());
                    } catch (RuntimeException e) {
                        verdicts.add(Verdict.failed(
                                test.getDisplayName(),
                                String.valueOf(e.getMessage())
                                        .lines()
                                        .findFirst()
                                        .orElse("")));
                        throw e;
                    }
                }));
    }

    private TestExecutionResult resultOf(Verdict verdict) {
        verdicts.add(verdict);
        return switch (verdict.status()) {
            case PASSED -> TestExecutionResult.successful();
            case FAILED -> TestExecutionResult.failed(Failures.missed(verdict.message()));
            case SKIPPED -> TestExecutionResult.aborted(new TestAbortedException(verdict.message()));
        };
    }

    private Verdict judge(GateNode test, ScoringRun scoring) {
        List<CaseResult> results =
                configuration.cases().selected().stream().map(scoring::resultOf).toList();
        return Gates.of(test.declared())
                .judge(results, scoring.weights(), configuration.failOn().contains(FailOn.ERROR));
    }

    /** A narrowed replay is how one profiles, so it is measured; it can miss a limit but not meet one. */
    private Verdict measure(ScoringRun scoring) {
        LatencySetup setup = setup();
        Verdict verdict = setup.gate().judge(scoring.measureLatency(setup));
        return setup.cases()
                .omission(info -> true)
                .filter(reason -> verdict.status() == Verdict.Status.PASSED
                        && !setup.gate().ceilings().isEmpty())
                .map(reason -> Verdict.skipped(verdict.subject(), reason))
                .orElse(verdict);
    }

    private boolean isOpen(Member test) {
        return !ledger.hasChecked(test) && reasonToSkip(test).isEmpty();
    }

    private Optional<String> reasonToSkip(Member test) {
        if (configuration.question().isPresent()) {
            return Optional.of("not judged, since stbench.question selects one question");
        }
        Optional<ShardOf> shard = configuration.cases().shard();
        if (shard.isPresent()) {
            return Optional.of("not judged on " + shard.get().text()
                    + "; join the shards with stbench merge and judge them with stbench gate");
        }
        if (test instanceof GateNode gate) {
            return valid(gate).flatMap(valid -> configuration.cases().omission(valid.cases()::matches));
        }
        return setup().enabled() ? Optional.empty() : Optional.of("stbench.latency.enabled is false");
    }

    private static Optional<Gate> valid(GateNode test) {
        try {
            return Optional.of(Gates.of(test.declared()));
        } catch (BadInputException failsWhenJudged) {
            return Optional.empty();
        }
    }

    private List<GateNode> gates() {
        return node.members(GateNode.class);
    }

    private List<LatencyNode> latency() {
        return node.members(LatencyNode.class);
    }

    private LatencySetup setup() {
        return configuration.latency().orElseThrow();
    }
}
