package io.github.stbench.bridges.process;

import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.dataset.Case;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * Starts each case's process. Starting an interpreter takes longer than a light agent's whole case, so with a head start the
 * next one starts while this one plays.
 */
public final class ProcessStarter {
    private final Path scratch;
    private final CaseLaunchSpecFactory launcher;
    private @Nullable Future<StartedProcess> spare;
    private boolean headStart;

    public ProcessStarter(Path scratch, CaseLaunchSpecFactory launcher) {
        this.scratch = scratch;
        this.launcher = launcher;
    }

    /** Only for a process that runs none of the agent's code before its first message. */
    public synchronized void allowHeadStart() {
        headStart = true;
    }

    public StartedProcess startFor(Case played) throws IOException, InterruptedException {
        Optional<StartedProcess> waiting = arrived(swapSpare());
        if (waiting.isEmpty()) {
            return StartedProcess.in(scratch, launcher, Optional.of(played.files()));
        }
        try {
            waiting.get().workspace().introduce(played.files());
            return waiting.get();
        } catch (IOException e) {
            waiting.get().discard();
            throw e;
        }
    }

    public void close() throws InterruptedException {
        synchronized (this) {
            headStart = false;
        }
        arrived(swapSpare()).ifPresent(StartedProcess::discard);
    }

    private synchronized @Nullable Future<StartedProcess> swapSpare() {
        Future<StartedProcess> earlier = spare;
        spare = null;
        if (headStart) {
            var next = new FutureTask<>(() -> StartedProcess.in(scratch, launcher, Optional.empty()));
            DaemonThreads.start("stbench-head-start", next);
            spare = next;
        }
        return earlier;
    }

    private static Optional<StartedProcess> arrived(@Nullable Future<StartedProcess> starting)
            throws InterruptedException {
        try {
            return starting == null ? Optional.empty() : Optional.of(starting.get());
        } catch (ExecutionException failed) {
            // The case starts its own, and reports what goes wrong with that.
            return Optional.empty();
        }
    }
}
