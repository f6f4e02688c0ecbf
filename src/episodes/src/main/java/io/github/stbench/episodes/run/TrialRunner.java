package io.github.stbench.episodes.run;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.bridges.process.UnixSocketServer;
import io.github.stbench.core.Disk;
import io.github.stbench.core.system.Sandbox;
import io.github.stbench.episodes.brain.Contestant;
import io.github.stbench.episodes.brain.Seat;
import io.github.stbench.episodes.brain.Truth;
import io.github.stbench.episodes.play.Album;
import io.github.stbench.episodes.play.Dispatcher;
import io.github.stbench.episodes.play.Episode;
import io.github.stbench.episodes.play.LocalRobo;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.trial.Conduct;
import io.github.stbench.episodes.trial.Config;
import io.github.stbench.episodes.trial.Trial;
import io.github.stbench.episodes.trial.TrialFolder;
import io.github.stbench.episodes.trial.Verdict;
import io.github.stbench.episodes.wire.Server;
import io.github.stbench.episodes.wire.Workspace;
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
    public static Trial run(EpisodeTask task, Contestant brain, Settings settings, Path out)
            throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        TrialFolder folder = TrialFolder.begin(out.toAbsolutePath(), config(task, brain, settings));
        try (Workspace workspace = Workspace.create(task)) {
            Episode episode = new Episode(task);
            Album album = new Album(
                    workspace.observations(), Optional.of(folder.observations()).filter(kept -> settings.record()));
            Dispatcher dispatcher = new Dispatcher(episode, album, settings.spendCapUsd());
            Seat seat = new Seat(new LocalRobo(dispatcher), dispatcher, workspace, folder.agent(), new Truth(episode));
            return play(episode, brain, seat, settings, folder);
        } catch (IOException e) {
            throw Disk.unwritable(Path.of(System.getProperty("java.io.tmpdir")), e);
        }
    }

    static Config config(EpisodeTask task, Contestant brain, Settings settings) {
        return new Config(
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
                settings.timeout().toMillis() / 1e3,
                settings.spendCapUsd(),
                Sandbox.NONE.word(),
                Instant.now().toString(),
                new Config.Provenance(task.fingerprint(), brain.code()));
    }

    private static Trial play(Episode episode, Contestant brain, Seat seat, Settings settings, TrialFolder folder)
            throws InterruptedException {
        Dispatcher dispatcher = seat.dispatcher();
        long began = System.nanoTime();
        try {
            Conduct conduct = serve(seat, new Turn(episode, brain, seat), settings.timeout());
            Episode.Ending ending = episode.ending().get();
            Verdict verdict = Verdict.on(episode, ending, conduct.time());
            folder.record(episode, dispatcher, settings.record());
            return folder.scored(verdict, conduct, dispatcher);
        } catch (InterruptedException | ExecutionException | IOException | RuntimeException e) {
            Throwable cause = e instanceof ExecutionException ? requireNonNullElse(e.getCause(), e) : e;
            episode.abandon(cause);
            folder.record(episode, dispatcher, false);
            Trial unscored = folder.unscored(cause, Duration.ofNanos(System.nanoTime() - began), dispatcher);
            if (e instanceof InterruptedException interrupted) {
                throw interrupted;
            }
            return unscored;
        }
    }

    private static Conduct serve(Seat seat, Turn turn, Duration timeout)
            throws IOException, InterruptedException, ExecutionException {
        UnixSocketServer server = Server.start(seat.workspace().socket(), seat.dispatcher());
        try (server) {
            return turn.take(timeout);
        }
    }
}
