package io.github.stbench.core.realtime;

import static java.util.stream.Collectors.toMap;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Map;
import java.util.stream.LongStream;

/**
 * Measures what an agent gets done between two calls, while the runner prepares the next. That would otherwise be free time for a worker thread.
 */
public final class BetweenCallsMeter {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final boolean isOutOfSight;
    private Map<Long, Long> nanosByThread = Map.of();
    private long began;

    /** @param isOutOfSight whether the agent has another process, which may have worked all the time */
    public BetweenCallsMeter(boolean isOutOfSight) {
        this.isOutOfSight = isOutOfSight;
        callEnded();
    }

    public void callEnded() {
        nanosByThread = otherThreads();
        began = System.nanoTime();
    }

    /** The processor time of other threads since the last call, and at most the time that has passed. */
    public long nanosWorked() {
        long passed = System.nanoTime() - began;
        Map<Long, Long> now = otherThreads();
        // A thread that has ended has taken its time with it.
        if (isOutOfSight || !now.keySet().containsAll(nanosByThread.keySet())) {
            return passed;
        }
        return Math.min(
                passed,
                now.entrySet().stream()
                        .mapToLong(thread ->
                                Math.max(0, thread.getValue() - nanosByThread.getOrDefault(thread.getKey(), 0L)))
                        .sum());
    }

    private Map<Long, Long> otherThreads() {
        long own = Thread.currentThread().getId();
        return LongStream.of(threads.getAllThreadIds())
                .filter(id -> id != own)
                .boxed()
                .collect(toMap(id -> id, threads::getThreadCpuTime));
    }
}
