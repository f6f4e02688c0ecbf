package io.github.stbench.episodes.junit.engine;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.episodes.scorecard.Summary;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.Trial;
import io.github.stbench.episodes.viewer.ReplayPage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.platform.engine.EngineExecutionListener;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.reporting.ReportEntry;
import org.opentest4j.AssertionFailedError;

/** Runs a class's selected tests. Every error fails a test and none the class, whose failures some Surefires lose. */
record ClassExecution(ClassNode node, Allowance allowance, EngineExecutionListener listener) {

    TestExecutionResult run() {
        Optional<String> disabled = node.ledger().disabled();
        List<TestNode> tests =
                node.getChildren().stream().map(TestNode.class::cast).toList();
        for (int i = 0; i < tests.size(); i++) {
            TestNode test = tests.get(i);
            if (disabled.isEmpty()) {
                listener.executionStarted(test);
                listener.executionFinished(test, result(test, i == tests.size() - 1));
            } else {
                listener.executionSkipped(test, disabled.get());
            }
        }
        return TestExecutionResult.successful();
    }

    /** The last test also writes the reports, so that a failure to write them is a test's. */
    private TestExecutionResult result(TestNode test, boolean isLast) {
        List<Throwable> failures = new ArrayList<>();
        try {
            if (test.task().isPresent()) {
                play(test, test.task().get());
            } else {
                gate();
            }
        } catch (Throwable thrown) {
            failures.add(thrown);
        }
        try {
            if (isLast) {
                report();
            }
        } catch (RuntimeException e) {
            failures.add(e);
        }
        return failures.isEmpty() ? TestExecutionResult.successful() : TestExecutionResult.failed(failures.get(0));
    }

    private void play(TestNode test, EpisodeTask task) throws Throwable {
        Trial trial = node.ledger().trial(task, allowance);
        listener.reportingEntryPublished(
                test, ReportEntry.from(Map.of("passed", String.valueOf(trial.passed()), "reason", trial.reason())));
        if (trial.broke()) {
            throw new AssertionFailedError("the brain broke on " + task.id() + ": " + Text.oneLine(trial.detail(), 1000)
                    + "\nSee " + trial.folder().resolve("agent"));
        }
    }

    private void gate() throws Throwable {
        Lineup lineup = node.ledger().lineup();
        List<Trial> trials = new ArrayList<>();
        for (EpisodeTask task : lineup.tasks()) {
            trials.add(node.ledger().trial(task, allowance));
        }
        List<Trial> broken = trials.stream().filter(Trial::broke).toList();
        if (!broken.isEmpty()) {
            throw missed("no gate passes with a broken brain, and it broke on", broken);
        }
        List<Trial> failed = trials.stream().filter(trial -> !trial.passed()).toList();
        int passed = trials.size() - failed.size();
        if ((double) passed / trials.size() < lineup.minPassRate()) {
            throw missed(
                    "passed " + passed + " of " + Text.count(trials.size(), "task") + ", which is below minPassRate = "
                            + lineup.minPassRate() + "; it failed",
                    failed);
        }
    }

    private AssertionFailedError missed(String why, List<Trial> trials) {
        return new AssertionFailedError(why
                + trials.stream()
                        .map(trial -> "\n  " + Text.oneLine(trial.task() + ": " + trial.detail(), 300))
                        .collect(joining())
                + "\nReplay: " + page().toUri());
    }

    private void report() {
        List<Trial> played = node.ledger().played();
        if (!played.isEmpty()) {
            Summary summary = Summary.of(played);
            System.out.println(summary.text() + "Replay: " + page().toUri());
            summary.save(node.ledger().out());
            ReplayPage.write(summary, page());
        }
    }

    private Path page() {
        return node.ledger().out().resolve(RunFolder.VIEW);
    }
}
