package io.github.stbench.episodes.trial;

import io.github.stbench.core.Text;
import io.github.stbench.episodes.play.Episode;
import io.github.stbench.episodes.play.EpisodeEnding;
import io.github.stbench.episodes.task.EpisodeTask;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Whether the task was done: {@code episode/result.json}.
 *
 * @param failedCheck the first that did not hold; null if all held, or the outcome left none to try
 * @param detail what was wrong, as a sentence; empty on success
 */
public record TaskVerdict(
        int format,
        boolean success,
        EpisodeEnding outcome,
        @Nullable String failedCheck,
        String detail,
        int stepsUsed,
        int maxSteps,
        String agentText,
        double wallTimeS,
        long seed,
        DrivingMetrics metrics) {
    /** Tries the task's checks on the world as the episode left it. */
    public static TaskVerdict on(Episode episode, Episode.Ending ending, Duration wallTime) {
        EpisodeTask task = episode.task();
        EpisodeEnding outcome = ending.outcome();
        Optional<EpisodeTask.Failure> failure =
                outcome.canPass() ? task.firstFailure(episode.evidence()) : Optional.empty();
        boolean success = outcome.canPass() && failure.isEmpty();
        String lastWords = ending.text().isBlank() ? "" : ": " + Text.oneLine(ending.text(), 200);
        return new TaskVerdict(
                TrialFolder.FORMAT,
                success,
                outcome,
                failure.map(EpisodeTask.Failure::check).orElse(null),
                success ? "" : failure.map(EpisodeTask.Failure::detail).orElse(outcome.sentence() + lastWords),
                episode.steps(),
                task.rules().maxSteps(),
                ending.text(),
                Text.round(wallTime.toNanos() / 1e9, 3),
                task.seed(),
                DrivingMetrics.of(episode, success));
    }
}
