package io.github.stbench.core.run;

import io.github.stbench.core.DaemonThreads;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Notices a call that runs past its limit.
 *
 * <p>The work runs undisturbed on a thread of its own and only notes each call's deadline, so watching adds no hand-over
 * between threads to a frame.
 */
public final class CallWatchdog {
    private static final long POLL_MILLIS = 20;

    private record WatchedCall(Supplier<String> name, Duration limit, long began, Thread thread) {}

    private final HungThreads hung = new HungThreads();
    private final DebuggerAwareClock clock = new DebuggerAwareClock();
    private volatile @Nullable WatchedCall current;

    @FunctionalInterface
    public interface WatchedWork<T> {
        T run(CallWatchdog watchdog) throws Exception;
    }

    /**
     * Runs work to its end, or until a call is overdue. A thread cannot be killed: a stuck one is interrupted and left
     * behind as a daemon, so that the JVM can still exit.
     *
     * @throws ExecutionException with what the work threw, an {@link AgentTimeoutException} or a {@link LockLeftHeldException}
     */
    public static <T> T supervise(String threadName, WatchedWork<T> work)
            throws ExecutionException, InterruptedException {
        return supervise(threadName, work, cause -> {});
    }

    /** The same, telling {@code abandoning} why before the work is interrupted and so has failures of its own. */
    public static <T> T supervise(String threadName, WatchedWork<T> work, Consumer<Throwable> abandoning)
            throws ExecutionException, InterruptedException {
        CallWatchdog watchdog = new CallWatchdog();
        FutureTask<T> task = new FutureTask<>(() -> work.run(watchdog));
        Thread thread = DaemonThreads.start(threadName, task);
        try {
            while (!task.isDone()) {
                thread.join(POLL_MILLIS);
                Exception hang = watchdog.hang();
                if (hang != null) {
                    abandoning.accept(hang);
                    throw new ExecutionException(hang);
                }
            }
            return task.get();
        } catch (InterruptedException e) {
            abandoning.accept(e);
            throw e;
        } finally {
            thread.interrupt();
        }
    }

    public void begin(Supplier<String> name, Duration limit) {
        current = new WatchedCall(name, limit, clock.nanos(), Thread.currentThread());
    }

    public void end() {
        current = null;
    }

    /** Why the current call is to be given up, if it is. */
    private @Nullable Exception hang() {
        WatchedCall call = current;
        if (call == null) {
            return null;
        }
        try {
            Optional<LockLeftHeldException> blocked = hung.blocking(call.thread());
            if (blocked.isPresent()) {
                return blocked.get();
            }
            AgentTimeoutException timeout = overdue().orElse(null);
            if (timeout != null) {
                HungThreads.add(
                        call.thread(), call.name().get() + " (" + call.thread().getName() + ")");
            }
            return timeout;
        } catch (OutOfMemoryError full) {
            HeapReserve.drawOn(full);
            return null;
        }
    }

    public Optional<AgentTimeoutException> overdue() {
        WatchedCall watched = current;
        clock.look(watched == null ? null : watched.thread());
        return Optional.ofNullable(watched)
                .filter(call -> Duration.ofNanos(clock.nanos() - call.began()).compareTo(call.limit()) > 0)
                .map(call -> new AgentTimeoutException(call.name().get(), call.limit(), call.thread()));
    }
}
