package io.github.stbench.episodes.run;

import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.run.HeapReserve;
import io.github.stbench.core.run.HungThreads;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.episodes.brain.BrainContext;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.brain.UnscorableException;
import io.github.stbench.episodes.play.Episode;
import io.github.stbench.episodes.play.EpisodeEnding;
import io.github.stbench.episodes.trial.BrainRunOutcome;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Runs a brain on its own thread, while the caller's thread enforces the time limit. */
final class TimedBrainThread {
    /** How long a brain has after the end to report its tokens and exit. */
    private static final Duration GRACE = Duration.ofSeconds(15);

    /** A process is gone by then. A thread cannot be killed, so a stuck one is left behind as a daemon. */
    private static final Duration STOPPING = Duration.ofSeconds(10);

    private static final Duration LOCK_CHECK = Duration.ofMillis(250);

    private static final Set<EpisodeEnding> STOPPED_AT_ONCE =
            EnumSet.of(EpisodeEnding.AGENT_TIMEOUT, EpisodeEnding.WALL_TIME_EXHAUSTED, EpisodeEnding.BUDGET_STOP);

    private final Episode episode;
    private final Thread thread;
    private volatile @Nullable Integer exitCode;
    private volatile @Nullable Throwable thrown;

    TimedBrainThread(Episode episode, BrainUnderTest brain, BrainContext context) {
        this.episode = episode;
        thread = DaemonThreads.named("stbench-brain").newThread(() -> play(brain, context));
    }

    /**
     * Returns once the episode is over and the brain has stopped.
     *
     * @throws ExecutionException with what keeps the episode from being scored
     */
    BrainRunOutcome run(Duration timeout) throws InterruptedException, ExecutionException {
        long began = System.nanoTime();
        thread.start();
        try {
            Episode.Ending ending = await(timeout);
            Duration time = Duration.ofNanos(System.nanoTime() - began);
            if (!STOPPED_AT_ONCE.contains(ending.outcome())) {
                thread.join(GRACE.toMillis());
            }
            if (thread.isAlive()) {
                HungThreads.add(thread, "the task " + episode.task().id());
            }
            return new BrainRunOutcome(time, exitCode, thrown);
        } catch (InterruptedException e) {
            episode.abandon(e);
            throw e;
        } finally {
            thread.interrupt();
            thread.join(STOPPING.toMillis());
        }
    }

    private Episode.Ending await(Duration timeout) throws InterruptedException, ExecutionException {
        Optional<Duration> clock = episode.task().rules().clock().filter(own -> own.compareTo(timeout) < 0);
        HungThreads hung = new HungThreads();
        long deadline = System.nanoTime() + clock.orElse(timeout).toNanos();
        for (long left; (left = deadline - System.nanoTime()) > 0; ) {
            try {
                return episode.ending().get(Math.min(left, LOCK_CHECK.toNanos()), TimeUnit.NANOSECONDS);
            } catch (TimeoutException e) {
                // An earlier episode's hang says nothing of this one, which is therefore not scored.
                hung.blocking(thread).ifPresent(episode::abandon);
            } catch (OutOfMemoryError full) {
                HeapReserve.drawOn(full);
            }
        }
        episode.end(clock.isPresent() ? EpisodeEnding.WALL_TIME_EXHAUSTED : EpisodeEnding.AGENT_TIMEOUT, "");
        return episode.ending().get();
    }

    private void play(BrainUnderTest brain, BrainContext context) {
        try {
            if (!HeapReserve.hold()) {
                throw new UnscorableException(
                        "the heap is still full after an earlier task; look for what the brain keeps in a static field, or raise -Xmx",
                        null);
            }
            int code = HeapReserve.guard(() -> brain.play(context));
            exitCode = code;
            episode.end(code == 0 ? EpisodeEnding.GAVE_UP : EpisodeEnding.AGENT_EXITED, "");
        } catch (UnscorableException e) {
            episode.abandon(e);
        } catch (Throwable e) {
            // Being refused or interrupted after the end is how a brain is meant to be stopped.
            if (!episode.isOver() || !(e instanceof RoboException || e instanceof InterruptedException)) {
                thrown = e;
            }
            episode.end(EpisodeEnding.AGENT_EXITED, "");
        }
    }
}
