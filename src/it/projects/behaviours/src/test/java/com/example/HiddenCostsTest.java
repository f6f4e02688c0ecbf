package com.example;

import io.github.stbench.Agent;
import io.github.stbench.AgentFactory;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.Task;
import io.github.stbench.Usage;
import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/** Agents whose costs a careless measurement would miss. Each must fail its limit. */
class HiddenCostsTest {
    abstract static class Silent implements Agent {
        @Override
        public void observe(Frame frame) throws Exception {}

        @Override
        public Answer answer(Question question) {
            return Answer.unknown();
        }
    }

    @SpatiotemporalBench(agent = Grows.class, data = "data")
    @Latency(maxP95Millis = 50, maxLateToEarly = 2, seconds = 0.1)
    static class Grows extends Silent {
        @Override
        public void observe(Frame frame) throws InterruptedException {
            Thread.sleep(frame.k() < 13 ? 1 : 100);
        }
    }

    @SpatiotemporalBench(factory = Memoises.class, data = "data", job = "drone")
    @Latency(maxP50Millis = 5, seconds = 5)
    static class Memoises implements AgentFactory {
        private final Set<Integer> seen = new HashSet<>();

        @Override
        public Agent create() {
            return new Silent() {
                @Override
                public void observe(Frame frame) throws InterruptedException {
                    Thread.sleep(
                            seen.add(Arrays.hashCode(frame.jpeg())
                                            + frame.pose().hashCode())
                                    ? 20
                                    : 0);
                }
            };
        }
    }

    @SpatiotemporalBench(agent = WorksInTask.class, data = "data", job = "drone")
    @Latency(maxP50Millis = 5, seconds = 0.1)
    static class WorksInTask extends Silent {
        @Override
        public void task(Task task) throws InterruptedException {
            Thread.sleep(200);
        }
    }

    @SpatiotemporalBench(agent = HandsOff.class, data = "data", job = "drone")
    @Latency(maxP50Millis = 5, maxOtherCpuMillisPerFrame = 1, seconds = 0.1)
    static class HandsOff extends Silent {
        private final ExecutorService worker = Executors.newSingleThreadExecutor();

        @Override
        public void observe(Frame frame) {
            worker.execute(() -> {
                for (long done = System.nanoTime() + 60_000_000; System.nanoTime() - done < 0; ) {
                    Thread.onSpinWait();
                }
            });
        }

        @Override
        public Usage finish() throws InterruptedException {
            // The queue is in order, so this waits for all of it while the thread lives on.
            java.util.concurrent.CountDownLatch done = new java.util.concurrent.CountDownLatch(1);
            worker.execute(done::countDown);
            done.await(1, TimeUnit.MINUTES);
            return Usage.none();
        }

        @Override
        public void close() {
            worker.shutdown();
        }
    }

    @SpatiotemporalBench(agent = Hoards.class, data = "data", job = "drone")
    @Latency(maxRetainedBytesPerFrame = 10_000, maxAllocatedBytesPerFrame = 10_000, seconds = 0.1)
    static class Hoards extends Silent {
        private final List<byte[]> kept = new ArrayList<>();

        @Override
        public void observe(Frame frame) {
            kept.add(new byte[100_000]);
        }
    }
}
