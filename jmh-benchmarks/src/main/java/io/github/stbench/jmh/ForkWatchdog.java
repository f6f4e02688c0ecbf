package io.github.stbench.jmh;

import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.run.AgentTimeoutException;
import io.github.stbench.core.run.CallWatchdog;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/** Ends a fork whose agent hangs, which JMH's own time-out cannot do, or whose build has gone. */
final class ForkWatchdog {
    private static final Duration POLL = Duration.ofMillis(250);

    private ForkWatchdog() {}

    static void start(CallWatchdog watchdog, ForkExchangeFolder exchange) {
        Optional<ProcessHandle> build = ProcessHandle.current().parent();
        DaemonThreads.start("stbench-fork-guard", () -> {
            while (build.map(ProcessHandle::isAlive).orElse(true)) {
                Optional<AgentTimeoutException> overdue = watchdog.overdue();
                if (overdue.isPresent()) {
                    exchange.sendFailure("the agent hung in the JMH fork", overdue.get());
                    break;
                }
                LockSupport.parkNanos(POLL.toNanos());
            }
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
            Runtime.getRuntime().halt(1);
        });
    }
}
