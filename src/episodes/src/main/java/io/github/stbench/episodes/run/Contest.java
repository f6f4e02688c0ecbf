package io.github.stbench.episodes.run;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.results.OutputFolder;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.episodes.brain.Contestant;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.Config;
import io.github.stbench.episodes.trial.Trial;
import io.github.stbench.episodes.trial.TrialFolder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Every brain on every task, into one folder. */
public final class Contest {
    private Contest() {}

    /**
     * The trials, brain by brain.
     *
     * @param resume whether scored trials in the folder are kept; unscored ones are always played again
     * @param listener told of each trial, whether kept or new
     * @throws BadInputException before anything is played, if a trial to keep was of other code, rules or limits
     */
    public static List<Trial> run(
            List<Contestant> brains,
            List<EpisodeTask> tasks,
            Settings settings,
            Path out,
            boolean resume,
            Consumer<Trial> listener)
            throws InterruptedException {
        brains.forEach(Contestant::preflight);
        try (RunFolder locked = RunFolder.open(out, OutputFolder.EPISODES)) {
            Map<String, Trial> kept = resume ? scored(brains, tasks, settings, locked.path()) : Map.of();
            List<Trial> trials = new ArrayList<>();
            for (Contestant brain : brains) {
                for (EpisodeTask task : tasks) {
                    Trial earlier = kept.get(TrialFolder.name(task, brain.name()));
                    Trial trial = earlier != null ? earlier : TrialRunner.run(task, brain, settings, locked.path());
                    trials.add(trial);
                    listener.accept(trial);
                }
            }
            return trials;
        }
    }

    private static Map<String, Trial> scored(
            List<Contestant> brains, List<EpisodeTask> tasks, Settings settings, Path out) {
        Map<String, Trial> scored = new HashMap<>();
        for (Contestant brain : brains) {
            for (EpisodeTask task : tasks) {
                String name = TrialFolder.name(task, brain.name());
                Optional.of(out.resolve(name))
                        .filter(Trial::isFinished)
                        .map(Trial::read)
                        .filter(Trial::scored)
                        .ifPresent(trial ->
                                scored.put(name, requireSame(trial, TrialRunner.config(task, brain, settings))));
            }
        }
        return scored;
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
