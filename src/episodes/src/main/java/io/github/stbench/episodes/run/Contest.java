package io.github.stbench.episodes.run;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.results.OutputFolder;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.run.Scheduler;
import io.github.stbench.core.run.Wallet;
import io.github.stbench.episodes.brain.Contestant;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.Config;
import io.github.stbench.episodes.trial.Trial;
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
public record Contest(Settings settings, Path out, boolean resume, Wallet wallet) {

    /** With no cap but each task's own. */
    public Contest(Settings settings, Path out, boolean resume) {
        this(settings, out, resume, new Wallet(Optional.empty()));
    }

    /**
     * The trials, brain by brain.
     *
     * @param listener told of each trial, whether kept or new
     * @throws BadInputException before anything is played, if a trial to keep was of other code, rules or limits
     */
    public List<Trial> run(List<Contestant> brains, List<EpisodeTask> tasks, Consumer<Trial> listener)
            throws InterruptedException {
        brains.forEach(Contestant::preflight);
        try (RunFolder locked = RunFolder.open(out, OutputFolder.EPISODES);
                Scheduler<String, Trial> scheduler = new Scheduler<>(
                        1, wallet, trial -> Optional.ofNullable(trial.cost().usd()))) {
            if (resume) {
                brains.forEach(brain -> tasks.forEach(task -> keepIfScored(scheduler, brain, task, locked.path())));
            }
            List<Trial> trials = new ArrayList<>();
            for (Contestant brain : brains) {
                for (EpisodeTask task : tasks) {
                    Trial trial = play(scheduler, brain, task, locked.path());
                    trials.add(trial);
                    listener.accept(trial);
                }
            }
            return trials;
        }
    }

    private Trial play(Scheduler<String, Trial> scheduler, Contestant brain, EpisodeTask task, Path folder)
            throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        String name = TrialFolder.name(task, brain.name());
        scheduler.start(name, () -> TrialRunner.run(task, brain, settings, folder), trial -> {});
        try {
            return scheduler
                    .await(name)
                    .orElseThrow(() -> new BadInputException(
                            "the spend cap leaves no room for the task " + task.id() + "; raise it"));
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            scheduler.stop();
            throw e;
        }
    }

    private void keepIfScored(Scheduler<String, Trial> scheduler, Contestant brain, EpisodeTask task, Path folder) {
        String name = TrialFolder.name(task, brain.name());
        Optional.of(folder.resolve(name))
                .filter(Trial::isFinished)
                .map(Trial::read)
                .filter(Trial::scored)
                .ifPresent(
                        trial -> scheduler.keep(name, requireSame(trial, TrialRunner.config(task, brain, settings))));
    }

    private static Trial requireSame(Trial trial, Config now) {
        Config then = trial.config();
        refuseIf(!then.provenance().code().equals(now.provenance().code()), trial, "the brain's code has");
        refuseIf(!then.provenance().task().equals(now.provenance().task()), trial, "the task or its mode has");
        refuseIf(
                then.agentTimeoutS() != now.agentTimeoutS() || then.spendCapUsd() != now.spendCapUsd(),
                trial,
                "the time-out or the spend cap has");
        return trial;
    }

    private static void refuseIf(boolean changed, Trial trial, String what) {
        if (changed) {
            throw new BadInputException(trial.folder() + " is scored, but " + what
                    + " changed since; add --fresh to play it again, or choose another output folder");
        }
    }
}
