package io.github.stbench.junit.engine;

import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.run.ExitGuard;
import io.github.stbench.junit.config.Configuration;
import io.github.stbench.junit.config.Declaration;
import io.github.stbench.junit.config.Settings;
import io.github.stbench.junit.tree.ClassNode;
import io.github.stbench.junit.tree.Member;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.reporting.ReportEntry;
import org.opentest4j.TestAbortedException;

/** A benchmark that is run just as the engine runs it, with its tests kept for Jupiter to report. */
public final class Recording {
    /** For the life of the JVM, as is the {@link Ledger} and for the same reason. */
    private static final PerBenchmark<Recording> ALL = new PerBenchmark<>();

    private final ClassNode node;
    private final Map<TestDescriptor, Throwable> thrown = new HashMap<>();
    private final Map<TestDescriptor, Map<String, String>> entries = new HashMap<>();
    private Optional<ClassExecution.Ending> ending = Optional.empty();
    private boolean played;

    private Recording(ClassNode node) {
        this.node = node;
    }

    /** The one recording of a benchmark under some settings. Nothing is run yet. */
    public static Recording of(Declaration declaration, Settings settings) {
        return ALL.get(
                declaration,
                settings,
                () -> new Recording(ClassNode.whole(UniqueId.forEngine(StbenchEngine.ID), declaration, settings)));
    }

    /** The cases, with their tests below them, and the checks. */
    public List<Member> members() {
        play();
        return node.members(Member.class);
    }

    /** What failed or skipped one of those tests. */
    public Optional<Throwable> thrownBy(TestDescriptor test) {
        return Optional.ofNullable(thrown.get(test));
    }

    public Map<String, String> entriesOf(TestDescriptor test) {
        return entries.getOrDefault(test, Map.of());
    }

    /**
     * The declared cases, on the terms on which a gate would judge them.
     *
     * @throws TestAbortedException if settings leave some of them out
     * @throws RuntimeException if the configuration is wrong, a case did not finish or the agent broke
     */
    public ScoredRun soundRun() {
        Configuration configuration = node.configuration().orElseThrow(this::problem);
        configuration.incompleteness().ifPresent(reason -> {
            throw new TestAbortedException(reason);
        });
        play();
        ClassExecution.Ending ended = ending.orElseThrow();
        for (CaseResult result : ended.run().cases()) {
            if (result instanceof CaseResult.Played played && played.ending().isPresent()) {
                throw Failures.agentBroke(
                        "case " + result.info().id() + " ended early",
                        played.ending().get());
            }
        }
        for (GradedQuestion question : ended.run().finishedQuestions("of this run")) {
            if (question.fault().isPresent() && configuration.faultsFail()) {
                throw Failures.agentBroke(
                        question.row().key() + " " + question.title(),
                        question.fault().get());
            }
        }
        if (ended.lateFailure().isPresent()) {
            throw Failures.agentBroke("after the last case", ended.lateFailure().get());
        }
        return ended.run();
    }

    private RuntimeException problem() {
        Throwable problem = node.problem().orElseThrow();
        return problem instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(problem);
    }

    private synchronized void play() {
        if (!played) {
            ending = ExitGuard.around(node.getDisplayName(), new ClassExecution(node, new Events(new Listener()))::run);
            played = true;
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
