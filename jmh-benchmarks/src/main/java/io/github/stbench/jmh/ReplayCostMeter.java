package io.github.stbench.jmh;

import com.sun.management.ThreadMXBean;
import io.github.stbench.core.agent.AgentReply;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.stream.MessageToAgent;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Takes the measurements of one replayed case that JMH does not. All of them are taken outside the timed call. */
final class ReplayCostMeter {
    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final CaseToReplay replayed;
    private final BackgroundAgentCpuMeter otherCpu;
    private final GcTimeApportioner collections;
    private final List<Double> answerMillis = new ArrayList<>();
    private final List<Double> taskMillis = new ArrayList<>();
    private final List<Double> decodeMillis = new ArrayList<>();
    private final Map<Integer, Double> pauseMillis = new HashMap<>();
    private final SortedMap<Integer, Long> heapByFrames = new TreeMap<>();
    private final CallTimes calls = CallTimes.empty();
    private ThreadTime beforeFrame = ThreadTime.NONE;
    private double finishMillis;
    private double cpuAtStart;
    private double cpuAtEnd;

    private long allocatedBefore;
    private long allocated;

    ReplayCostMeter(CaseToReplay replayed, BackgroundAgentCpuMeter otherCpu, GcTimeApportioner collections) {
        this.replayed = replayed;
        this.otherCpu = otherCpu;
        this.collections = collections;
    }

    /** Decodes a frame, and leaves it ready for JMH to time. */
    AgentSession.Delivery stage(int step, Supplier<AgentSession.Delivery> decoding) {
        if (replayed.measured() && IntStream.range(0, 4).anyMatch(quarter -> step == replayed.frames() * quarter / 4)) {
            heapByFrames.put(step, liveHeap());
        }
        long paused = collections.pausedMillis();
        long bytes = threads.getCurrentThreadAllocatedBytes();
        long began = System.nanoTime();
        AgentSession.Delivery frame = decoding.get();
        decodeMillis.add((System.nanoTime() - began) / 1e6);
        pauseMillis.put(
                step,
                collections.charge(
                        threads.getCurrentThreadAllocatedBytes() - bytes, collections.pausedMillis() - paused));
        beforeFrame = ThreadTime.now();
        allocatedBefore = threads.getCurrentThreadAllocatedBytes();
        return frame;
    }

    void afterFrame() {
        long bytes = threads.getCurrentThreadAllocatedBytes() - allocatedBefore;
        calls.frames().add(beforeFrame.untilNow());
        allocated += bytes;
        collections.agentAllocated(bytes);
        otherCpu.noteThreads();
    }

    void calibrate(CalibrationWork work) {
        ThreadTime before = ThreadTime.now();
        work.run();
        calls.calibrations().add(before.untilNow());
    }

    /** Delivers any message but a frame. */
    void deliver(MessageToAgent message, AgentSession.Delivery delivery) throws Exception {
        boolean isLast = message instanceof MessageToAgent.Finish;
        if (isLast && replayed.measured()) {
            heapByFrames.put(replayed.frames(), liveHeap());
            // A process or a thread may end with the call.
            otherCpu.noteAll();
        }

        ThreadTime before = ThreadTime.now();
        delivery.run();
        ThreadTime took = before.untilNow();
        if (message instanceof MessageToAgent.Start) {
            cpuAtStart = otherCpu.millisSoFar();
        } else if (message instanceof MessageToAgent.NewTask) {
            taskMillis.add(took.elapsed());
            calls.tasksAndFinish().add(took);
        } else if (isLast) {
            finishMillis = took.elapsed();
            calls.tasksAndFinish().add(took);
            cpuAtEnd = otherCpu.millisSoFar();
        } else {
            calls.asks().add(took);
        }
    }

    void answered(AgentReply reply) {
        answerMillis.add(reply.nanos() / 1e6);
    }

    boolean isOfAMeasuredCase() {
        return replayed.measured();
    }

    ReplayCosts costs() {
        return new ReplayCosts(
                answerMillis,
                taskMillis,
                finishMillis,
                pauseMillis,
                decodeMillis,
                allocated,
                cpuAtEnd - cpuAtStart,
                heapByFrames,
                calls);
    }

    /** As the collection left it: the present figure would count what threads have since reserved. */
    private static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> Objects.requireNonNullElseGet(pool.getCollectionUsage(), pool::getUsage)
                        .getUsed())
                .sum();
    }
}
