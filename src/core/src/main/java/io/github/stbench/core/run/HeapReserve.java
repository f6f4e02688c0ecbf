package io.github.stbench.core.run;

import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Memory that is set aside while agents run in this JVM. One that fills the heap and keeps it, in a static field for instance,
 * would otherwise leave no room to say so or to write the results. Nothing here allocates before the reserve is freed.
 */
@SuppressWarnings("StaticAssignmentOfThrowable") // there is no room to make another
public final class HeapReserve {
    private static final int PIECES = 4;

    /** Pieces that must fit beside the reserve, for a case to be worth starting. */
    private static final int HEADROOM = 2;

    /** For agents to stop once the heap is full. One that has hung never does. */
    private static final long PATIENCE_MILLIS = 30_000;

    private static final long POLL_MILLIS = 20;
    private static final byte[][] HELD = new byte[PIECES + HEADROOM][];
    private static final byte[] FREED = {};
    private static final AtomicInteger AGENTS_AT_WORK = new AtomicInteger();
    private static int count;
    private static volatile @Nullable OutOfMemoryError exhaustion;

    private HeapReserve() {}

    /** Sets the reserve aside, unless it is already. False if the heap has no room for that. */
    public static synchronized boolean hold() {
        if (exhaustion != null && count > 0) {
            return false; // Agents are still being stopped.
        }
        if (count < PIECES && !hasRoom()) {
            keep(0);
            return false;
        }
        exhaustion = null;
        return true;
    }

    /** Runs an agent's code. If that leaves the heap full, the reserve has been freed by the time it throws. */
    public static <T> T guard(Callable<T> agent) throws Exception {
        try {
            AGENTS_AT_WORK.incrementAndGet();
            try {
                return agent.call();
            } finally {
                AGENTS_AT_WORK.decrementAndGet();
            }
        } catch (OutOfMemoryError full) {
            drawOn(full);
            throw full;
        }
    }

    /** Frees the reserve if the heap is still full, but only once no agent is at work, since that would take it. */
    public static void drawOn(OutOfMemoryError full) {
        if (!isLasting(full)) {
            return;
        }
        try {
            for (long waited = 0; AGENTS_AT_WORK.get() > 0 && waited < PATIENCE_MILLIS; waited += POLL_MILLIS) {
                Thread.sleep(POLL_MILLIS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        keep(0);
    }

    /** Whether the heap is full, as against one allocation having been too large. */
    static synchronized boolean isLasting(OutOfMemoryError full) {
        if (exhaustion == null && count == PIECES && !hasRoom()) {
            exhaustion = full;
        }
        return exhaustion != null;
    }

    /** Between an agent's calls: ends its case if the heap has been found full, by any thread. */
    static void requireRoom() {
        OutOfMemoryError full = exhaustion;
        if (full != null && isHeld()) {
            throw full;
        }
    }

    private static synchronized boolean isHeld() {
        return count > 0;
    }

    private static boolean hasRoom() {
        try {
            for (; count < HELD.length; count++) {
                HELD[count] = new byte[pieceBytes()];
            }
            return true;
        } catch (OutOfMemoryError full) {
            return false;
        } finally {
            keep(PIECES);
        }
    }

    private static synchronized void keep(int pieces) {
        while (count > pieces) {
            HELD[--count] = FREED;
        }
    }

    /** Never less than one of G1's regions, which are a 2,048th of the heap and are only of use when wholly free. */
    private static int pieceBytes() {
        long heap = Math.min(Runtime.getRuntime().maxMemory(), 64L << 30);
        return (int) Math.max(Math.min(heap / 32, 8 << 20), heap / 1024);
    }
}
