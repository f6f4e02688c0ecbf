package io.github.stbench.episodes.drive;

import io.github.stbench.bridges.process.Scratch;
import io.github.stbench.core.Output;
import io.github.stbench.core.run.Watchdog;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.core.system.Session;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.episodes.brain.Contestant;
import io.github.stbench.episodes.brain.Seat;
import io.github.stbench.episodes.brain.Unscorable;
import io.github.stbench.episodes.trial.TrialFolder;
import io.github.stbench.llm.record.TransportError;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The controller, guided by a system that is launched anew for each episode. */
record SystemDriver(String name, SystemUnderTest system) implements Contestant {

    @Override
    public String code() {
        return system.inputs().foldedInto(system.code());
    }

    @Override
    public boolean callsModel() {
        return system instanceof LanguageModel;
    }

    @Override
    public void preflight() {
        Path cache = CacheFolder.locate();
        system.preflight(new Surroundings(cache, cache, cache));
    }

    /** On one more thread, since a system in another process is stopped by an abort and not by an interrupt. */
    @Override
    public int play(Seat seat) throws Exception {
        Scratch scratch = Scratch.create();
        AtomicReference<@Nullable Session> opened = new AtomicReference<>();
        try {
            return Watchdog.supervise(
                    "stbench-guide",
                    watchdog -> launch(seat, scratch.path(), opened),
                    cause -> Optional.ofNullable(opened.get()).ifPresent(session -> session.abort(cause)));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof TransportError unreachable) {
                throw new Unscorable(unreachable.detail(), unreachable);
            }
            throw e.getCause() instanceof Exception cause ? cause : e;
        } finally {
            scratch.delete();
        }
    }

    private int launch(Seat seat, Path folder, AtomicReference<@Nullable Session> opened) throws Exception {
        LiveCase live = new LiveCase(folder);
        SystemUnderTest.Launched launched = system.launch(new Surroundings(folder, folder, folder));
        try {
            Session session = launched.open(live.empty());
            opened.set(session);
            try {
                drive(seat, new SessionGuide(seat, live, system, session));
            } finally {
                session.close();
                Output.write(seat.agentFolder().resolve(TrialFolder.STDERR), session.printed());
            }
        } finally {
            launched.close();
        }
        return 0;
    }

    private static void drive(Seat seat, SessionGuide guide) throws Exception {
        try {
            new Controller(seat.robo(), guide).run();
        } catch (RoboException ended) {
            guide.finish();
            throw ended;
        }
        guide.finish();
    }
}
