package io.github.stbench.episodes.run;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.bridges.process.UnixSocketServer;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.episodes.brain.BrainContext;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.brain.TrueWorldView;
import io.github.stbench.episodes.play.Episode;
import io.github.stbench.episodes.play.LocalRobo;
import io.github.stbench.episodes.play.RequestDispatcher;
import io.github.stbench.episodes.play.SnapshotStore;
import io.github.stbench.episodes.socket.BrainWorkspace;
import io.github.stbench.episodes.socket.RoboSocketServer;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.BrainRunOutcome;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.trial.TaskVerdict;
import io.github.stbench.episodes.trial.TrialConfig;
import io.github.stbench.episodes.trial.TrialFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.ExecutionException;

/** Plays one task with one brain, and leaves a whole trial folder however that goes. */
public final class TrialRunner {
    private TrialRunner() {}

    /**
     * Plays afresh, in place of any earlier trial of the same task, seed and brain.
     *
     * @throws InterruptedException after the brain is stopped and the trial marked as cancelled
     */
    public static StoredTrial run(EpisodeTask task, BrainUnderTest brain, EpisodeLimits limits, Path out)
            throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        TrialFolder folder = TrialFolder.begin(out.toAbsolutePath(), config(task, brain, limits));
        try (BrainWorkspace workspace = BrainWorkspace.create(task)) {
            Episode episode = new Episode(task);
            SnapshotStore snapshots = new SnapshotStore(
                    workspace.observations(), Optional.of(folder.observations()).filter(kept -> limits.record()));
            RequestDispatcher dispatcher = new RequestDispatcher(episode, snapshots, limits.spendCapUsd());
            BrainContext context = new BrainContext(
                    new LocalRobo(dispatcher), dispatcher, workspace, folder.agent(), new TrueWorldView(episode));
            return play(episode, brain, context, limits, folder);
        } catch (IOException e) {
            throw Disk.unwritable(TempFolder.temporaryFolder(), e);
        }
    }

    static TrialConfig config(EpisodeTask task, BrainUnderTest brain, EpisodeLimits limits) {
        return new TrialConfig(
                TrialFolder.FORMAT,
                TrialFolder.name(task, brain.name()),
                task.id(),
                task.set(),
                task.tier(),
                task.seed(),
                task.instruction(),
                task.rules().mode(),
                task.rules().success(),
                brain.name(),
                limits.timeout().toMillis() / 1e3,
                limits.spendCapUsd(),
                SandboxKind.NONE.word(),
                Instant.now().toString(),
                new TrialConfig.Provenance(task.fingerprint(), brain.code()));
    }

    private static StoredTrial play(
            Episode episode, BrainUnderTest brain, BrainContext context, EpisodeLimits limits, TrialFolder folder)
            throws InterruptedException {
        RequestDispatcher dispatcher = context.dispatcher();
        long began = System.nanoTime();
        try {
            BrainRunOutcome run = serve(context, new TimedBrainThread(episode, brain, context), limits.timeout());
            Episode.Ending ending = episode.ending().get();
            TaskVerdict verdict = TaskVerdict.on(episode, ending, run.time());
            folder.record(episode, dispatcher, limits.record());
            return folder.scored(verdict, run, dispatcher);
        } catch (InterruptedException | ExecutionException | IOException | RuntimeException e) {
            Throwable cause = e instanceof ExecutionException ? requireNonNullElse(e.getCause(), e) : e;
            episode.abandon(cause);
            folder.record(episode, dispatcher, false);
            StoredTrial unscored = folder.unscored(cause, Duration.ofNanos(System.nanoTime() - began), dispatcher);
            if (e instanceof InterruptedException interrupted) {
                throw interrupted;
            }
            return unscored;
        }
    }

    private static BrainRunOutcome serve(BrainContext context, TimedBrainThread brain, Duration timeout)
            throws IOException, InterruptedException, ExecutionException {
        UnixSocketServer server = RoboSocketServer.start(context.workspace().socket(), context.dispatcher());
        try (server) {
            return brain.run(timeout);
        }
    }
}
