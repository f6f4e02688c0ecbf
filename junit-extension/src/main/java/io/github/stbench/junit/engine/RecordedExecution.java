package io.github.stbench.junit.engine;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.testengine.ClassChildNode;
import io.github.stbench.core.testengine.PerClassCache;
import io.github.stbench.core.testengine.TestEventReporter;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.junit.config.BenchmarkDeclaration;
import io.github.stbench.junit.config.GateCaseCoverage;
import io.github.stbench.junit.engine.CaseOutputSorter.Reporting;
import io.github.stbench.junit.tree.BenchmarkClassNode;
import io.github.stbench.junit.tree.CaseNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.reporting.ReportEntry;
import org.opentest4j.TestAbortedException;

/** A benchmark that is run just as the engine runs it, with its tests kept for Jupiter to report. */
public final class RecordedExecution {
    /** For the life of the JVM, as is the {@link FirstResultCache} and for the same reason. */
    private static final PerClassCache<RecordedExecution> ALL = new PerClassCache<>();

    private final BenchmarkClassNode node;
    private final Map<TestDescriptor, Throwable> thrown = new HashMap<>();
    private final Map<TestDescriptor, Map<String, String>> entries = new HashMap<>();
    private final Map<TestDescriptor, String> lines = new HashMap<>();
    private Optional<BenchmarkClassExecution.ClassOutcome> outcome = Optional.empty();
    private Optional<Throwable> failure = Optional.empty();
    private @Nullable CaseOutputSorter output;

    private RecordedExecution(BenchmarkClassNode node) {
        this.node = node;
    }

    /** The one recording of a benchmark under some settings. Nothing is run yet. */
    public static RecordedExecution of(BenchmarkDeclaration declaration, TestSettings settings) {
        return ALL.get(
                declaration.testClass(),
                declaration.name(),
                settings,
                () -> new RecordedExecution(
                        BenchmarkClassNode.whole(UniqueId.forEngine(StbenchEngine.ID), declaration, settings)));
    }

    /** The cases, with their tests below them, and the checks. */
    public List<ClassChildNode> members() {
        play(Reporting.AFTER_THE_RUN);
        return node.members(ClassChildNode.class);
    }

    public Optional<Throwable> thrownBy(TestDescriptor test) {
        return Optional.ofNullable(thrown.get(test));
    }

    public Map<String, String> entriesOf(TestDescriptor test) {
        return entries.getOrDefault(test, Map.of());
    }

    /** Prints what the agent printed in this test's case, unless an earlier test of the case has, and then the test's own line. */
    public void printOutputOf(TestDescriptor test) {
        if (output != null && test.getParent().orElse(null) instanceof CaseNode owner) {
            output.print(owner.info());
        }
        Optional.ofNullable(lines.get(test)).ifPresent(System.out::println);
    }

    /** Prints what no case's test has. */
    public void printRemainingOutput() {
        if (output != null) {
            output.printAll();
        }
    }

    /** The declared cases of the places that settings have cut short or left out. */
    public List<CaseInfo> leftOut() {
        GateCaseCoverage coverage = configuration().cases().coverage();
        Set<String> layouts = coverage.layoutsLeftOut();
        return coverage.promised().stream()
                .filter(info -> layouts.contains(info.layout()))
                .toList();
    }

    /** What to throw at a test that asks for one of those. */
    public RuntimeException unjudged() {
        return unjudged(configuration().omission(configuration().cases().coverage()));
    }

    /**
     * The places that are run in full, on the terms on which a gate would judge them.
     *
     * @throws TestAbortedException if settings leave none, except on CI
     * @throws RuntimeException if the configuration is wrong, a case did not finish or the agent broke
     */
    public ScoredRun soundRun() {
        BenchmarkConfiguration configuration = configuration();
        GateCaseCoverage coverage = configuration.cases().coverage();
        configuration.judgedNowhere(coverage).ifPresent(reason -> {
            throw unjudged(reason);
        });
        play(Reporting.NEVER);
        var ended = outcome.orElseThrow(() -> unchecked(failure.orElseThrow()));
        ScoredRun run = ended.run().only(coverage.judged(coverage.promised()));
        for (CaseResult result : run.cases()) {
            if (result instanceof CaseResult.Played played && played.ending().isPresent()) {
                throw TestFailures.agentBroke(
                        "case " + result.info().id() + " ended early",
                        played.ending().get());
            }
        }
        for (GradedQuestion question : run.finishedQuestions("of this run")) {
            if (question.fault().isPresent() && configuration.faultsFail()) {
                throw TestFailures.agentBroke(
                        question.row().key() + " " + question.title(),
                        question.fault().get());
            }
        }
        if (ended.lateFailure().isPresent()) {
            throw TestFailures.agentBroke(
                    "after the last case", ended.lateFailure().get());
        }
        return run;
    }

    private RuntimeException unjudged(String reason) {
        GateVerdict verdict = configuration().unjudged("the run", reason);
        String message = String.join("; ", verdict.findings());
        return verdict.status() == GateVerdict.VerdictStatus.SKIPPED
                ? new TestAbortedException(message)
                : new BadInputException(message);
    }

    private BenchmarkConfiguration configuration() {
        return node.configuration().orElseThrow(() -> unchecked(node.problem().orElseThrow()));
    }

    private static RuntimeException unchecked(Throwable problem) {
        return problem instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(problem);
    }

    private synchronized void play(Reporting reporting) {
        if (output == null) {
            output = new CaseOutputSorter(reporting);
            var execution =
                    new BenchmarkClassExecution(node, new TestEventReporter(new Listener(), lines::put), output);
            outcome = execution.run();
            failure = execution.failure();
        }
    }

    private final class Listener implements EngineExecutionListener {
        @Override
        public void executionSkipped(TestDescriptor test, String reason) {
            thrown.put(test, new TestAbortedException(reason));
        }

        @Override
        public void executionFinished(TestDescriptor test, TestExecutionResult result) {
            result.getThrowable().ifPresent(cause -> thrown.put(test, cause));
        }

        @Override
        public void reportingEntryPublished(TestDescriptor test, ReportEntry entry) {
            entries.put(test, entry.getKeyValuePairs());
        }
    }
}
