package io.github.stbench.jmh;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;

/**
 * Where the calling thread's time has gone, in milliseconds.
 *
 * @param parked asleep, or waiting for a lock or another thread
 */
record ThreadTime(double processor, double parked, double elapsed) {
    static final ThreadTime NONE = new ThreadTime(0, 0, 0);

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    static {
        THREADS.setThreadContentionMonitoringEnabled(true);
    }

    @SuppressWarnings("deprecation") // threadId() came after JDK 17
    static ThreadTime now() {
        ThreadInfo info = THREADS.getThreadInfo(Thread.currentThread().getId());
        return new ThreadTime(
                THREADS.getCurrentThreadCpuTime() / 1e6,
                (double) (info.getWaitedTime() + info.getBlockedTime()),
                System.nanoTime() / 1e6);
    }

    ThreadTime untilNow() {
        ThreadTime now = now();
        return new ThreadTime(now.processor - processor, now.parked - parked, now.elapsed - elapsed);
    }

    ThreadTime plus(ThreadTime other) {
        return new ThreadTime(processor + other.processor, parked + other.parked, elapsed + other.elapsed);
    }
}
