package io.github.stbench.junit.engine;

import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.junit.config.Configuration;
import io.github.stbench.junit.tree.CaseNode;
import io.github.stbench.junit.tree.ClassNode;
import io.github.stbench.junit.tree.Member;
import io.github.stbench.junit.tree.ProblemNode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.engine.TestExecutionResult;

/** Runs the members of one benchmark class: its cases in order, then its checks, then the table. */
record ClassExecution(ClassNode node, Events events) {

    /** The declared cases as they went, and what went wrong after the last. */
    record Ending(ScoredRun run, Optional<Throwable> lateFailure) {}

    /** Empty if the class is disabled or its configuration is wrong. */
    Optional<Ending> run() {
        Optional<String> disabled = node.declaration().disabled();
        if (disabled.isPresent()) {
            node.members(Member.class).forEach(member -> skip(member, disabled.get()));
            return Optional.empty();
        }
        Ledger ledger = Ledger.of(node);
        node.problem()
                .ifPresent(problem -> node.members(Member.class)
                        .forEach(test -> events.test(
                                test, () -> ledger.check(test, () -> TestExecutionResult.failed(problem)))));
        return node.configuration().map(configuration -> run(configuration, ledger));
    }

    private Ending run(Configuration configuration, Ledger ledger) {
        node.settings()
                .unknownNames()
                .forEach(name -> System.out.println(
                        "stbench: there is no setting " + Text.oneLine(name, 80) + "; it is ignored"));
        node.members(ProblemNode.class).forEach(test -> events.fail(test, test.cause()));

        List<CaseNode> cases = node.members(CaseNode.class);
        Checks checks = new Checks(node, configuration, ledger, events);
        Set<CaseInfo> shown = cases.stream().map(CaseNode::info).collect(toSet());
        boolean replay = ledger.cases().keySet().containsAll(shown)
                && configuration.cases().selected().stream().noneMatch(checks::need);
        List<CaseInfo> needed = configuration.cases().selected().stream()
                .filter(info -> !replay && (shown.contains(info) || checks.need(info)))
                .toList();

        try (ScoringRun scoring = new ScoringRun(configuration, needed, ledger)) {
            CaseReporter reporter = new CaseReporter(configuration, ledger, events);
            for (CaseNode member : cases) {
                boolean last = member.equals(cases.get(cases.size() - 1));
                events.container(
                        member,
                        () -> reporter.report(
                                member,
                                scoring.resultOf(member.info()),
                                last ? failureOfWholeRun(scoring, reporter, cases) : Optional.empty()));
            }
            scoring.finish();
            scoring.report(checks.run(scoring));
            return new Ending(scoring.scored(configuration.cases().declared()), scoring.finish());
        }
    }

    /** What belongs to no one case. The last case carries it, as only a test can fail a build. */
    private Optional<Throwable> failureOfWholeRun(ScoringRun scoring, CaseReporter reporter, List<CaseNode> cases) {
        Optional<Throwable> late = scoring.finish().map(cause -> Failures.agentBroke("after the last case", cause));
        boolean nothingShown = cases.stream()
                .flatMap(member -> scoring.resultOf(member.info()).questions().stream())
                .noneMatch(reporter::inFamilies);
        return late.or(() -> nothingShown
                ? Optional.of(new BadInputException(
                        "no selected case has a question of the families in stbench.family; widen it"))
                : Optional.empty());
    }

    private void skip(Member member, String reason) {
        if (member instanceof CaseNode container) {
            events.container(container, () -> events.skip(events.register(container.addRun()), reason));
        } else {
            events.skip(member, reason);
        }
    }
}
