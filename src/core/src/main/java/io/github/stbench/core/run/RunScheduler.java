package io.github.stbench.core.run;

import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.agent.SpendAccount;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Plays a run's cases, or its episodes, on worker threads while the spend cap allows. It keeps their results beside those
 * that an earlier run left.
 */
public final class RunScheduler<K, R> implements AutoCloseable {
    private static final Duration STOPPING = Duration.ofSeconds(45);

    private final ExecutorService workers;
    private final SpendLimiter limiter;
    private final Function<R, Optional<Double>> cost;
    private final Map<K, R> ended = new ConcurrentHashMap<>();
    private final Map<K, Future<?>> started = new HashMap<>();

    /** @param cost in dollars; empty if it cannot be priced */
    public RunScheduler(int workers, SpendLimiter limiter, Function<R, Optional<Double>> cost) {
        this.workers = Executors.newFixedThreadPool(workers, DaemonThreads.named("stbench-worker"));
        this.limiter = limiter;
        this.cost = cost;
    }

    public void keep(K key, R result) {
        ended.put(key, result);
    }

    /** Does nothing if a result is kept. The listener hears of a new one on the worker's thread. */
    public void start(K key, String name, Callable<R> play, Consumer<R> listener) {
        if (!ended.containsKey(key)) {
            started.put(key, workers.submit(() -> playWithinCap(key, name, play, listener)));
        }
    }

    /** Waits for a result; empty if the spend cap held it back. */
    public Optional<R> await(K key) throws InterruptedException, ExecutionException {
        Future<?> future = started.getOrDefault(key, CompletableFuture.completedFuture(true));
        try {
            future.get();
        } catch (OutOfMemoryError full) {
            HeapReserve.drawOn(full);
            future.get();
        }
        return Optional.ofNullable(ended.get(key));
    }

    Map<K, R> ended() {
        return Collections.unmodifiableMap(ended);
    }

    boolean hasStartedAny() {
        return !started.isEmpty();
    }

    /** Interrupts what is running, and waits until it has cleaned up. */
    public void stop() throws InterruptedException {
        close();
        workers.awaitTermination(STOPPING.toSeconds(), TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        workers.shutdownNow();
    }

    private boolean playWithinCap(K key, String name, Callable<R> play, Consumer<R> listener) throws Exception {
        Optional<SpendLimiter.CaseAccount> account = limiter.begin(name);
        if (account.isEmpty()) {
            return false;
        }
        Optional<Double> usd = Optional.empty();
        try {
            SpendAccount.CURRENT.set(account.get());
            R result = play.call();
            usd = cost.apply(result);
            ended.put(key, result);
            listener.accept(result);
            return true;
        } catch (OutOfMemoryError full) {
            // With a full heap even a future cannot fail.
            HeapReserve.drawOn(full);
            throw full;
        } finally {
            SpendAccount.CURRENT.remove();
            account.get().end(usd);
        }
    }
}
