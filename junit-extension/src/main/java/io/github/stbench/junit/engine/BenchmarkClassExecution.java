package io.github.stbench.junit.engine;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.run.SystemExitGuard;
import io.github.stbench.core.testengine.ClassChildNode;
import io.github.stbench.core.testengine.ConfigurationErrorNode;
import io.github.stbench.core.testengine.TestEventReporter;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.tree.BenchmarkClassNode;
import io.github.stbench.junit.tree.CaseNode;
import io.github.stbench.report.ReportWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.platform.engine.TestExecutionResult;
import org.opentest4j.TestAbortedException;

/** Runs the members of one benchmark class: its cases in order, then its checks, then the table. */
final class BenchmarkClassExecution {
    /** The test that carries what went wrong outside all others. */
    private static final String WRAP_UP = "wrap_up";

    private final BenchmarkClassNode node;
    private final TestEventReporter events;
    private final CaseOutputSorter output;
    private final FirstResultCache firstResults;
    private final BeforeAllRunner setUp;
    private final List<Throwable> uncarried = new ArrayList<>();
    private Optional<Throwable> withoutResults = Optional.empty();

    /** The declared cases as they went, and what went wrong after the last. */
    record ClassOutcome(ScoredRun run, Optional<Throwable> lateFailure) {}

    BenchmarkClassExecution(BenchmarkClassNode node, TestEventReporter events, CaseOutputSorter output) {
        this.node = node;
        this.events = events;
        this.output = output;
        this.firstResults = FirstResultCache.of(node);
        this.setUp = new BeforeAllRunner(node.declaration());
    }

    /** Empty if no case could be run. It throws nothing, since that would keep the engine from the later classes. */
    Optional<ClassOutcome> run() {
        return SystemExitGuard.around(node.getDisplayName(), output::printAll, () -> {
            Optional<ClassOutcome> outcome = Optional.empty();
            try {
                outcome = runMembers();
            } catch (RuntimeException | Error e) {
                uncarried.add(e);
            }
            output.stop();
            setUp.after().ifPresent(uncarried::add);
            wrapUp();
            withoutResults.ifPresent(this::tellCiServers);
            return outcome.map(
                    ended -> new ClassOutcome(ended.run(), ended.lateFailure().or(this::failure)));
        });
    }

    /** What went wrong outside the cases and checks. */
    Optional<Throwable> failure() {
        return uncarried.stream().findFirst();
    }

    private Optional<ClassOutcome> runMembers() {
        Optional<Throwable> refusal = Optional.empty();
        try {
            Optional<String> disabled = node.declaration().disabled();
            if (disabled.isPresent()) {
                return skipAll(disabled.get());
            }
        } catch (Throwable ofACondition) {
            refusal = Optional.of(ofACondition);
        }
        if (node.problem().isPresent()) {
            node.members(ClassChildNode.class)
                    .forEach(test -> fail(test, node.problem().get()));
            withoutResults = node.problem();
            return Optional.empty();
        }
        return runMembers(node.configuration().orElseThrow(), refusal);
    }

    private Optional<ClassOutcome> runMembers(BenchmarkConfiguration configuration, Optional<Throwable> ofACondition) {
        List<CaseNode> cases = node.members(CaseNode.class);
        PostRunCheckExecutor checks = new PostRunCheckExecutor(node, configuration, firstResults, events);
        List<CaseInfo> needed = needed(configuration.cases().selected(), cases, checks);
        Optional<Throwable> refusal = needed.isEmpty() ? Optional.empty() : ofACondition.or(setUp::before);
        if (refusal.orElse(null) instanceof TestAbortedException assumption) {
            return skipAll(Objects.toString(assumption.getMessage(), "an assumption does not hold"));
        }
        node.members(ConfigurationErrorNode.class).forEach(test -> fail(test, test.cause()));

        try (ScoringRun scoring = new ScoringRun(configuration, needed, firstResults)) {
            if (!cases.isEmpty() && !needed.isEmpty()) {
                output.start(configuration.workers() == 1);
            }
            refusal.ifPresentOrElse(scoring::refuse, () -> scoring.start(output));
            reportCases(cases, scoring, new CaseReporter(configuration, firstResults, events, new AtomicInteger()));
            Optional<Throwable> late = scoring.finish();
            withoutResults = scoring.failureWithoutResults();
            output.stop();
            late.filter(cause -> cases.isEmpty())
                    .ifPresent(cause -> uncarried.add(TestFailures.agentBroke("after the last case", cause)));
            List<GateVerdict> verdicts = checks.run(scoring);
            try {
                scoring.report(verdicts);
            } catch (RuntimeException unwritable) {
                uncarried.add(unwritable);
            }
            return Optional.of(
                    new ClassOutcome(scoring.scored(configuration.cases().declared()), late));
        }
    }

    /** None in a rerun, which gets the first verdicts again. */
    private List<CaseInfo> needed(List<CaseInfo> selected, List<CaseNode> cases, PostRunCheckExecutor checks) {
        Set<CaseInfo> shown = cases.stream().map(CaseNode::info).collect(toSet());
        Set<CaseInfo> judged = checks.need(selected);
        return judged.isEmpty() && firstResults.cases().keySet().containsAll(shown)
                ? List.of()
                : selected.stream()
                        .filter(info -> shown.contains(info) || judged.contains(info))
                        .toList();
    }

    private void reportCases(List<CaseNode> cases, ScoringRun scoring, CaseReporter reporter) {
        for (CaseNode member : cases) {
            boolean last = member.equals(cases.get(cases.size() - 1));
            events.container(member, () -> {
                output.await(member.info());
                CaseResult result = scoring.resultOf(member.info());
                if (last) {
                    output.stopTakingTurns();
                }
                reporter.report(member, result, last ? failureOfWholeRun(scoring, reporter, cases) : Optional.empty());
            });
        }
    }

    private void tellCiServers(Throwable cause) {
        try (RunFolder folder = RunFolder.open(BenchmarkConfiguration.folderOf(node.declaration(), node.settings()))) {
            ReportWriter.writeFailure(folder, node.declaration().name(), Text.describe(cause));
        } catch (BadInputException notOurs) {
            // The folder is another run's or the user's, and the class has failed already.
        }
    }

    private void wrapUp() {
        failure().ifPresent(first -> {
            uncarried.stream().filter(later -> !later.equals(first)).forEach(first::addSuppressed);
            ConfigurationErrorNode test = node.addProblem(WRAP_UP, first);
            events.register(test);
            fail(test, first);
        });
    }

    private void fail(ClassChildNode test, Throwable cause) {
        events.test(test, () -> firstResults.check(test, () -> TestExecutionResult.failed(cause)));
    }

    private Optional<ClassOutcome> skipAll(String reason) {
        node.members(ClassChildNode.class).forEach(member -> skip(member, reason));
        return Optional.empty();
    }

    /** What belongs to no one case. The last case carries it, as only a test can fail a build. */
    private Optional<Throwable> failureOfWholeRun(ScoringRun scoring, CaseReporter reporter, List<CaseNode> cases) {
        Optional<Throwable> late = scoring.finish().map(cause -> TestFailures.agentBroke("after the last case", cause));
        boolean nothingShown = cases.stream()
                .flatMap(member -> scoring.resultOf(member.info()).questions().stream())
                .noneMatch(reporter::inFamilies);
        return late.or(() -> nothingShown
                ? Optional.of(new BadInputException(
                        "no selected case has a question of the families in stbench.family; widen it"))
                : Optional.empty());
    }

    private void skip(ClassChildNode member, String reason) {
        if (member instanceof CaseNode container) {
            events.container(container, () -> events.skip(events.register(container.addRun()), reason));
        } else {
            events.skip(member, reason);
        }
    }
}
