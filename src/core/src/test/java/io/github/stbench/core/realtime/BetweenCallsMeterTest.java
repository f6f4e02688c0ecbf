package io.github.stbench.core.realtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.Test;

class BetweenCallsMeterTest {
    private static final long WORK_NANOS = 30_000_000;

    @Test
    void aWorkersTimeBetweenCallsIsCountedWhetherOrNotItLivesOn() throws Exception {
        ExecutorService worker = Executors.newSingleThreadExecutor();
        BetweenCallsMeter meter = new BetweenCallsMeter(false);
        worker.submit(BetweenCallsMeterTest::work).get();
        assertThat(meter.nanosWorked()).isGreaterThanOrEqualTo(WORK_NANOS);

        meter.callEnded();
        Thread last = worker.submit(() -> {
                    work();
                    return Thread.currentThread();
                })
                .get();
        worker.shutdown();
        last.join();
        assertThat(meter.nanosWorked()).isGreaterThanOrEqualTo(WORK_NANOS);
    }

    @Test
    void anotherProcessMayHaveWorkedAllTheTime() {
        BetweenCallsMeter meter = new BetweenCallsMeter(true);
        work();

        assertThat(meter.nanosWorked()).isGreaterThanOrEqualTo(WORK_NANOS);
    }

    private static void work() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long done = threads.getCurrentThreadCpuTime() + 2 * WORK_NANOS;
        while (threads.getCurrentThreadCpuTime() < done) {
            Thread.onSpinWait();
        }
    }
}
