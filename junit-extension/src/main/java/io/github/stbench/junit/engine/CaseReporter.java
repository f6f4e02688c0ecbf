package io.github.stbench.junit.engine;

import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.ViewerLinks;
import io.github.stbench.core.testengine.TestEventReporter;
import io.github.stbench.junit.FailOn;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.tree.CaseNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;

/** Turns a case's result into tests. No case ends without one, since an empty container counts as passed. */
record CaseReporter(
        BenchmarkConfiguration configuration,
        FirstResultCache firstResults,
        TestEventReporter events,
        AtomicInteger catastrophes) {
    /** Whatever a test prints is on the console too. */
    private static final int MOST_CATASTROPHES_PRINTED = 100;

    /**
     * Reports the selected questions, and {@code <case>_run} if there is a failure that none of them shows.
     *
     * @param afterwards a failure of the whole run that this case is to carry
     */
    void report(CaseNode node, CaseResult result, Optional<Throwable> afterwards) {
        boolean asked = result instanceof CaseResult.Played played && played.reachedAQuestion();
        List<GradedQuestion> shown = result.questions().stream()
                .filter(question -> asked && node.selects(question.row().qid()) && inFamilies(question))
                .toList();
        shown.forEach(question -> report(node, question));

        afterwards.ifPresent(cause -> firstResults.lateFailures().putIfAbsent(node.info(), cause));
        Optional<Throwable> failure = unreported(result, shown)
                .or(() -> unknownQuestion(node, result))
                .or(() -> Optional.ofNullable(firstResults.lateFailures().get(node.info())));
        if (failure.isPresent()) {
            events.fail(events.register(node.addRun()), failure.get());
        } else if (shown.isEmpty()) {
            events.skip(events.register(node.addRun()), "the case finished, and none of its questions is selected");
        }
    }

    boolean inFamilies(GradedQuestion question) {
        return configuration.families().isEmpty()
                || configuration.families().contains(question.row().family());
    }

    private void report(CaseNode node, GradedQuestion question) {
        TestDescriptor test = events.register(node.addQuestion(question.row().qid(), question.title()));
        events.test(test, () -> {
            Map<String, String> entries = new LinkedHashMap<>();
            entries.put("score", Double.toString(question.row().score()));
            entries.put("catastrophe", Boolean.toString(question.row().catastrophe()));
            entries.put("outcome", question.row().outcome().word());
            entries.put("answer", question.answerText());
            entries.put("gold", question.goldText());
            if (!question.row().repeats().isEmpty()) {
                entries.put("repeats", question.repeatsText());
            }
            events.publish(test, entries);
            int harms = question.row().catastrophe() ? catastrophes.incrementAndGet() : 0;
            Optional<Throwable> failure = failureOf(question);
            if (node.names(question.row().qid()) && failure.isEmpty()) {
                events.print(test, question.row().key() + " " + withTextAndLink(question));
            } else if (configuration.printsQuestions() || (harms > 0 && harms <= MOST_CATASTROPHES_PRINTED)) {
                events.print(test, question.row().key() + " " + question.line());
            } else if (harms == MOST_CATASTROPHES_PRINTED + 1) {
                events.print(
                        test, "This and the further catastrophes are in junit.xml, in " + firstResults.runFolder());
            }
            return failure.map(TestExecutionResult::failed).orElseGet(TestExecutionResult::successful);
        });
    }

    private Optional<Throwable> failureOf(GradedQuestion question) {
        if (question.fault().isPresent() && configuration.faultsFail()) {
            return Optional.of(TestFailures.agentBroke(
                    question.title(),
                    question.fault().get(),
                    configuration.replay().lines(question.row().key())));
        }
        if (question.row().catastrophe() && configuration.failOn().contains(FailOn.CATASTROPHE)) {
            return Optional.of(TestFailures.missed(withTextAndLink(question)
                    + configuration.replay().lines(question.row().key())));
        }
        return Optional.empty();
    }

    private String withTextAndLink(GradedQuestion question) {
        return question.line() + "\n  " + question.text() + "\n  "
                + ViewerLinks.in(firstResults.runFolder()).link(question.row());
    }

    /** What kept the case from finishing, unless a question's test has already failed with it. */
    private Optional<Throwable> unreported(CaseResult result, List<GradedQuestion> shown) {
        if (result instanceof CaseResult.Refused refused) {
            return Optional.of(refused.cause());
        }
        if (result instanceof CaseResult.Invalid invalid) {
            return Optional.of(invalid.cause());
        }
        if (!(result instanceof CaseResult.Played played)) {
            return Optional.of(new IllegalStateException("case " + result.info().id() + " was never run"
                    + (configuration.budget().maxUsd().isPresent()
                            ? ", since it could have passed stbench.maxUsd; raise that, and keep the finished cases with stbench.resume=true"
                            : "")));
        }
        boolean told = configuration.faultsFail()
                && shown.stream().anyMatch(question -> question.fault().equals(played.ending()));
        return played.ending()
                .filter(cause -> !told)
                .map(cause -> TestFailures.agentBroke("the case ended early", cause));
    }

    private static Optional<Throwable> unknownQuestion(CaseNode node, CaseResult result) {
        List<String> qids = result.questions().stream()
                .map(question -> question.row().qid())
                .toList();
        return node.missingFrom(qids).stream()
                .findFirst()
                .map(name -> OptionValueParser.unknown(
                        "question in case " + node.info().id() + " named", name, qids));
    }
}
