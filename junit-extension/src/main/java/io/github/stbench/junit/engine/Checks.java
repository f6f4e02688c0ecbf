package io.github.stbench.junit.engine;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.baseline.BaselineGate;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.Gate;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.gate.Verdict;
import io.github.stbench.core.results.Setup;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.junit.config.BaselineSetup;
import io.github.stbench.junit.config.Configuration;
import io.github.stbench.junit.config.Gates;
import io.github.stbench.junit.config.LatencySetup;
import io.github.stbench.junit.tree.BaselineNode;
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

/** The tests that judge a whole run: its gates, its baseline, then its latency. */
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
                || (baselines().stream().anyMatch(this::isOpen)
                        && configuration.incompleteness().isEmpty()
                        && configuration.cases().declared().contains(info))
                || latency().stream()
                        .filter(this::isOpen)
                        .anyMatch(test -> setup().cases().selected().contains(info));
    }

    /** Reports each check, and returns the verdicts for the table. */
    List<Verdict> run(ScoringRun scoring) {
        gates().forEach(test -> run(test, () -> judge(test, scoring)));
        baselines().forEach(test -> run(test, () -> compareOrRecord(scoring)));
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
            // An update never counts as a pass, so one that is left switched on shows in every report.
            case SKIPPED, RECORDED -> TestExecutionResult.aborted(new TestAbortedException(verdict.message()));
        };
    }

    private Verdict judge(GateNode test, ScoringRun scoring) {
        return Gates.of(test.declared())
                .judge(scoring.scored(configuration.cases().selected()), configuration.faultsFail());
    }

    private Verdict compareOrRecord(ScoringRun scoring) {
        if (configuration.incompleteness().isPresent()) {
            return Verdict.failed(
                    "update of the baseline",
                    "nothing is written, since stbench settings leave out some of the class's questions; run it whole");
        }
        Setup setup = scoring.results("a baseline").setup();
        BaselineGate gate = baseline().gate(setup.dataset());
        ScoredRun run = scoring.scored(configuration.cases().declared());
        if (!baseline().update()) {
            return gate.judge(run, setup, configuration.faultsFail());
        }
        return scoring.finish()
                .map(late -> Verdict.failed(
                        "update of the baseline", "nothing is written: after the last case, " + Text.describe(late)))
                .orElseGet(() -> gate.record(run, setup));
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
        if (test instanceof BaselineNode) {
            // An update that cannot be made fails instead: whoever asked for it is about to commit the file.
            return configuration.incompleteness().filter(reason -> !baseline().update());
        }
        return configuration
                .fragment()
                .or(() -> test instanceof GateNode gate
                        ? valid(gate).flatMap(valid -> configuration.cases().omission(valid.cases()::matches))
                        : Optional.of(whyLatencyIsOff()).filter(reason -> !setup().enabled()));
    }

    private String whyLatencyIsOff() {
        return configuration.system() instanceof LanguageModel
                ? "a replay would call the language model again, outside stbench.maxUsd; set stbench.latency.enabled=true to allow that"
                : "stbench.latency.enabled is false";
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

    private List<BaselineNode> baselines() {
        return node.members(BaselineNode.class);
    }

    private BaselineSetup baseline() {
        return configuration.baseline().orElseThrow();
    }

    private List<LatencyNode> latency() {
        return node.members(LatencyNode.class);
    }

    private LatencySetup setup() {
        return configuration.latency().orElseThrow();
    }
}
