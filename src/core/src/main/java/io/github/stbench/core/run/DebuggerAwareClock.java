package io.github.stbench.core.run;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import org.jspecify.annotations.Nullable;

/** The time that counts against time-outs. It stands still while a debugger holds the agent's thread, or the whole JVM. */
final class DebuggerAwareClock {
    private static final boolean CAN_BE_DEBUGGED = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
            .anyMatch(argument -> argument.contains("jdwp"));

    /** The watchdog looks several times a second, unless it is held too. */
    private static final long LONGEST_GAP_NANOS = 500_000_000;

    private long lastLook = System.nanoTime();
    private long held;

    synchronized long nanos() {
        long now = System.nanoTime();
        if (CAN_BE_DEBUGGED && now - lastLook > LONGEST_GAP_NANOS) {
            held += now - lastLook;
            lastLook = now;
        }
        return now - held;
    }

    @SuppressWarnings("deprecation") // threadId() came after JDK 17
    void look(@Nullable Thread agent) {
        if (CAN_BE_DEBUGGED) {
            ThreadInfo state =
                    agent == null ? null : ManagementFactory.getThreadMXBean().getThreadInfo(agent.getId());
            note(state != null && state.isSuspended());
        }
    }

    private synchronized void note(boolean isSuspended) {
        long now = System.nanoTime();
        held += isSuspended || now - lastLook > LONGEST_GAP_NANOS ? now - lastLook : 0;
        lastLook = now;
    }
}
