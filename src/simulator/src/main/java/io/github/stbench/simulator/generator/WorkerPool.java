package io.github.stbench.simulator.generator;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.TimeUnit;

/** Runs work on a set number of threads. */
public final class WorkerPool {
    private WorkerPool() {}

    /** Parallel streams run in the pool from which they are started, so those in {@code work} keep to the number. */
    public static void run(int count, Runnable work) {
        ForkJoinPool pool = new ForkJoinPool(count);
        try {
            pool.submit(work).get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        } finally {
            pool.shutdownNow();
            // After a failure the other workers are still writing.
            awaitEnd(pool);
        }
    }

    private static void awaitEnd(ForkJoinPool pool) {
        try {
            pool.awaitTermination(1, TimeUnit.MINUTES);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
