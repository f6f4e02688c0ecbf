package io.github.stbench.jmh;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Adds up the processor time of the threads and processes that were started after it. */
final class BackgroundAgentCpuMeter {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Set<Long> ours =
            LongStream.of(threads.getAllThreadIds()).boxed().collect(Collectors.toSet());
    private final Map<Long, Long> nanosByThread = new HashMap<>();
    private final Map<Long, Long> nanosByProcess = new HashMap<>();

    /** A thread takes its time with it when it ends, so this is called after every frame. */
    void noteThreads() {
        long[] ids = LongStream.of(threads.getAllThreadIds())
                .filter(id -> !ours.contains(id))
                .toArray();
        for (long id : ids) {
            nanosByThread.merge(id, Math.max(0, threads.getThreadCpuTime(id)), Math::max);
        }
    }

    /** Looking for processes is too slow to do at every frame. */
    void noteAll() {
        noteThreads();
        ProcessHandle.current()
                .descendants()
                .forEach(process -> process.info()
                        .totalCpuDuration()
                        .ifPresent(time -> nanosByProcess.put(process.pid(), time.toNanos())));
    }

    double millisSoFar() {
        noteAll();
        return Stream.concat(nanosByThread.values().stream(), nanosByProcess.values().stream())
                        .mapToLong(nanos -> nanos)
                        .sum()
                / 1e6;
    }
}
