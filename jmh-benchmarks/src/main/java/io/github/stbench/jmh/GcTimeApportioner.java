package io.github.stbench.jmh;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;

/**
 * Decoding fills the heap between the timed calls, and so sets off most of the collections that the agent's garbage would have.
 * This gives the agent its share of them, by the bytes that each has allocated.
 */
final class GcTimeApportioner {
    private final List<GarbageCollectorMXBean> collectors = ManagementFactory.getGarbageCollectorMXBeans().stream()
            // ZGC and Shenandoah also report their concurrent work, which stops nobody.
            .filter(collector -> !collector.getName().endsWith("Cycles")
                    && !collector.getName().contains("Concurrent"))
            .toList();

    private long agentBytes;
    private long decodingBytes;
    private double collectionsOwed;

    long pausedMillis() {
        return collectors.stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }

    void agentAllocated(long bytes) {
        agentBytes += bytes;
    }

    /** What the agent is charged of a pause during decoding: now and then all of it, so that it shows in the tail as a real one would. */
    double charge(long decodedBytes, long pauseMillis) {
        decodingBytes += decodedBytes;
        collectionsOwed += pauseMillis > 0 ? (double) agentBytes / Math.max(1, agentBytes + decodingBytes) : 0;
        if (collectionsOwed < 1) {
            return 0;
        }
        collectionsOwed--;
        return (double) pauseMillis;
    }
}
