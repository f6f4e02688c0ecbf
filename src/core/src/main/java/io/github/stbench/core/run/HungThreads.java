package io.github.stbench.core.run;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The threads of this JVM that were given up on. A thread cannot be killed, so it keeps the locks that it holds, and whoever
 * needs one of them would wait out a whole time-out. An instance watches for that in one thread at a time.
 */
public final class HungThreads {
    /** A thread that is only slow, or loops, gets this long to let go. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private static final int LONGEST_CHAIN = 16;
    private static final Map<Long, String> BY_ID = new ConcurrentHashMap<>();

    private long waitsSeen = -1;
    private long since;

    /** Notes a thread that was given up on in {@code what}, such as "observe at step 3". */
    public static void add(Thread thread, String what) {
        BY_ID.put(thread.getId(), what);
    }

    /** Why a thread will not go on, if it has been in one wait for a hung thread's lock for a while. Ask again and again. */
    public Optional<LockLeftHeldException> blocking(Thread waiter) {
        if (BY_ID.isEmpty() || ModuleLayer.boot().findModule("java.management").isEmpty()) {
            return Optional.empty();
        }
        ThreadInfo state = stateOf(waiter.getId());
        Optional<String> holder = hungHolder(state);
        long waits = state == null || holder.isEmpty() ? -1 : state.getBlockedCount() + state.getWaitedCount();
        if (waits != waitsSeen) {
            waitsSeen = waits;
            since = System.nanoTime();
        }
        return holder.filter(what -> System.nanoTime() - since > PATIENCE.toNanos())
                .map(what -> new LockLeftHeldException(what, waiter));
    }

    /** Follows the owners of locks. A wait with a limit of its own may be the agent's way round one. */
    private static Optional<String> hungHolder(@Nullable ThreadInfo first) {
        ThreadInfo waiter = first;
        for (int link = 0; link < LONGEST_CHAIN; link++) {
            if (waiter == null
                    || waiter.getLockOwnerId() <= 0
                    || waiter.getThreadState() == Thread.State.TIMED_WAITING) {
                break;
            }
            String hang = BY_ID.get(waiter.getLockOwnerId());
            if (hang != null) {
                return Optional.of(hang);
            }
            waiter = stateOf(waiter.getLockOwnerId());
        }
        return Optional.empty();
    }

    private static @Nullable ThreadInfo stateOf(long threadId) {
        return ManagementFactory.getThreadMXBean().getThreadInfo(threadId);
    }
}
