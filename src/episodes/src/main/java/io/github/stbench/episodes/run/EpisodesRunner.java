package io.github.stbench.episodes.run;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.results.OutputFolderKind;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.run.RunScheduler;
import io.github.stbench.core.run.SpendLimiter;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.trial.TrialConfig;
import io.github.stbench.episodes.trial.TrialFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;

/**
 * Every brain on every task, into one folder.
 *
 * @param resume whether scored trials in the folder are kept; unscored ones are always played again
 */
public record EpisodesRunner(EpisodeLimits limits, Path out, boolean resume, SpendLimiter limiter, int workers) {

    /** One at a time, with no cap but each task's own. */
    public EpisodesRunner(EpisodeLimits limits, Path out, boolean resume) {
        this(limits, out, resume, new SpendLimiter(Optional.empty()), 1);
    }

    /**
     * The trials, brain by brain.
     *
     * @param listener told of each trial, whether kept or new
     * @throws BadInputException before anything is played, if a trial to keep was of other code, rules or limits
     */
    public List<StoredTrial> run(List<BrainUnderTest> brains, List<EpisodeTask> tasks, Consumer<StoredTrial> listener)
            throws InterruptedException {
        brains.forEach(BrainUnderTest::preflight);
        try (RunFolder locked = RunFolder.open(out, OutputFolderKind.EPISODES);
                RunScheduler<String, StoredTrial> scheduler = new RunScheduler<>(
                        workers,
                        limiter,
                        trial -> Optional.ofNullable(trial.cost().usd()))) {
            if (resume) {
                brains.forEach(brain -> tasks.forEach(task -> keepIfScored(scheduler, brain, task, locked.path())));
            }
            List<StoredTrial> trials = new ArrayList<>();
            for (BrainUnderTest brain : brains) {
                int started = 0;
                for (int next = 0; next < tasks.size(); next++) {
                    // One worker plays nothing before the listener has heard of the last trial.
                    for (; started < Math.min(tasks.size(), next + workers * workers); started++) {
                        start(scheduler, brain, tasks.get(started), locked.path());
                    }
                    StoredTrial trial = await(scheduler, brain, tasks.get(next));
                    trials.add(trial);
                    listener.accept(trial);
                }
            }
            return trials;
        }
    }

    private void start(RunScheduler<String, StoredTrial> scheduler, BrainUnderTest brain, EpisodeTask task, Path folder)
            throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        String name = TrialFolder.name(task, brain.name());
        scheduler.start(name, name, () -> TrialRunner.run(task, brain, limits, folder), trial -> {});
    }

    private static StoredTrial await(
            RunScheduler<String, StoredTrial> scheduler, BrainUnderTest brain, EpisodeTask task)
            throws InterruptedException {
        try {
            return scheduler
                    .await(TrialFolder.name(task, brain.name()))
                    .orElseThrow(() -> new BadInputException(
                            "the spend cap leaves no room for the task " + task.id() + "; raise it"));
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            scheduler.stop();
            throw e;
        }
    }

    private void keepIfScored(
            RunScheduler<String, StoredTrial> scheduler, BrainUnderTest brain, EpisodeTask task, Path folder) {
        String name = TrialFolder.name(task, brain.name());
        if (StoredTrial.isFinished(folder.resolve(name))) {
            StoredTrial trial = StoredTrial.read(folder.resolve(name));
            if (trial.scored()) {
                scheduler.keep(name, requireSame(trial, TrialRunner.config(task, brain, limits)));
            }
        }
    }

    private static StoredTrial requireSame(StoredTrial trial, TrialConfig now) {
        TrialConfig then = trial.config();
        refuseIf(!then.provenance().code().equals(now.provenance().code()), trial, "the brain's code has");
        refuseIf(!then.provenance().task().equals(now.provenance().task()), trial, "the task or its mode has");
        refuseIf(
                then.agentTimeoutS() != now.agentTimeoutS() || then.spendCapUsd() != now.spendCapUsd(),
                trial,
                "the time-out or the spend cap has");
        return trial;
    }

    private static void refuseIf(boolean changed, StoredTrial trial, String what) {
        if (changed) {
            throw new BadInputException(trial.folder() + " is scored, but " + what
                    + " changed since; add --fresh to play it again, or choose another output folder");
        }
    }
}
