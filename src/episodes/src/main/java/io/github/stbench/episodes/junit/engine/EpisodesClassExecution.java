package io.github.stbench.episodes.junit.engine;

import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.testengine.ClassChildNode;
import io.github.stbench.core.testengine.ConfigurationErrorNode;
import io.github.stbench.core.testengine.TestEventReporter;
import io.github.stbench.episodes.scorecard.EpisodesConsoleSummary;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.viewer.ReplayPage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.platform.engine.TestExecutionResult;
import org.opentest4j.AssertionFailedError;

record EpisodesClassExecution(EpisodesClassNode node, TestEventReporter events) {

    TestExecutionResult run() {
        ValueOrFailure<Optional<String>> disabled = ValueOrFailure.at(node::disabled);
        Optional<String> reason = disabled.value().orElse(Optional.empty());
        List<ClassChildNode> tests = node.members(ClassChildNode.class);
        for (ClassChildNode test : tests) {
            boolean isLast = test.equals(tests.get(tests.size() - 1));
            reason.ifPresentOrElse(
                    why -> events.skip(test, why), () -> events.test(test, () -> result(test, disabled, isLast)));
        }
        return TestExecutionResult.successful();
    }

    /** The last test also writes the reports, so that failing to write them fails a test. */
    private TestExecutionResult result(ClassChildNode test, ValueOrFailure<?> conditions, boolean isLast) {
        List<Throwable> failures = new ArrayList<>();
        try {
            conditions.get();
            if (test instanceof ConfigurationErrorNode problem) {
                throw problem.cause();
            }
            Optional<EpisodeTask> task = ((EpisodesClassNode.TaskOrGateNode) test).task;
            if (task.isPresent()) {
                play(test, task.get());
            } else {
                gate(node.trials().get());
            }
        } catch (Throwable thrown) {
            failures.add(thrown);
        }
        try {
            node.trials().value().filter(trials -> isLast).ifPresent(EpisodesClassExecution::report);
        } catch (RuntimeException e) {
            failures.add(e);
        }
        return failures.isEmpty() ? TestExecutionResult.successful() : TestExecutionResult.failed(failures.get(0));
    }

    private void play(ClassChildNode test, EpisodeTask task) throws Throwable {
        StoredTrial trial = node.trials().get().of(task);
        events.publish(test, Map.of("passed", String.valueOf(trial.passed()), "reason", trial.reason()));
        if (trial.broke()) {
            throw new AssertionFailedError("the brain broke on " + task.id() + ": " + Text.oneLine(trial.detail(), 1000)
                    + "\nSee " + trial.folder().resolve("agent"));
        }
    }

    private static void gate(ClassTrials all) throws Throwable {
        EpisodesConfiguration configuration = all.configuration();
        List<StoredTrial> trials = new ArrayList<>();
        for (EpisodeTask task : configuration.tasks()) {
            trials.add(all.of(task));
        }
        List<StoredTrial> broken = trials.stream().filter(StoredTrial::broke).toList();
        if (!broken.isEmpty()) {
            throw missed("no gate passes with a broken brain, and it broke on", broken, all);
        }
        List<StoredTrial> failed =
                trials.stream().filter(trial -> !trial.passed()).toList();
        int passed = trials.size() - failed.size();
        if ((double) passed / trials.size() < configuration.minPassRate()) {
            throw missed(
                    "passed " + passed + " of " + Text.count(trials.size(), "task") + ", which is below minPassRate = "
                            + configuration.minPassRate() + "; it failed",
                    failed,
                    all);
        }
    }

    private static AssertionFailedError missed(String why, List<StoredTrial> trials, ClassTrials all) {
        return new AssertionFailedError(why
                + trials.stream()
                        .map(trial -> "\n  " + Text.oneLine(trial.task() + ": " + trial.detail(), 300))
                        .collect(joining())
                + "\nReplay: " + page(all).toUri());
    }

    private static void report(ClassTrials all) {
        List<StoredTrial> played = all.played();
        if (!played.isEmpty()) {
            EpisodesConsoleSummary summary = EpisodesConsoleSummary.of(played);
            System.out.println(summary.text() + "Replay: " + page(all).toUri());
            summary.save(all.out());
            ReplayPage.write(summary, page(all));
        }
    }

    private static Path page(ClassTrials all) {
        return all.out().resolve(RunFolder.VIEW);
    }
}
