package io.github.stbench.core.run;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseResult;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Stops a run whose agent has left nothing to gain from its other cases: it holds a lock, fills the heap, or only hangs. */
final class HungRunAborter {
    private static final int MOST_HANGS_IN_A_ROW = 3;

    private final boolean inThisJvm;
    private final List<String> hangs = new ArrayList<>();
    private final Set<String> running = new LinkedHashSet<>();
    private @Nullable AgentTimeoutException lastHang;
    private @Nullable BadInputException reason;

    /** Counts up at each hang. Only a case that began after a hang can show whether that has lasting effects. */
    private int round;

    HungRunAborter(AgentUnderTest agent) {
        inThisJvm = agent.kind() == AgentUnderTest.Hosting.IN_PROCESS;
    }

    /** Why no further case is to start. */
    synchronized Optional<BadInputException> reason() {
        stopIfHeapIsFull();
        return Optional.ofNullable(reason);
    }

    /** Returns the round, which is to be handed back as the case ends. */
    synchronized int caseBegan(CaseInfo info) {
        running.add(info.id());
        return round;
    }

    /** Call it once nothing refers to the case's agent any more. */
    synchronized void caseEnded(CaseResult result, int beganInRound) {
        String id = result.info().id();
        stopIfHeapIsFull();
        running.remove(id);
        Throwable ending =
                result instanceof CaseResult.Played played ? played.ending().orElse(null) : null;
        if (ending instanceof LockLeftHeldException) {
            stop(String.valueOf(ending.getMessage()));
        } else if (beganInRound == round) {
            if (ending instanceof AgentTimeoutException timeout) {
                countHang(id, timeout);
            } else if (result.finished()) {
                hangs.clear();
                lastHang = null;
            }
        }
    }

    /** Not every lock has an owner that the JVM knows: a semaphore, a native library's, a server that is stuck. */
    private void countHang(String id, AgentTimeoutException timeout) {
        hangs.add(id);
        round++;
        if (inThisJvm && lastHang != null && lastHang.isStillRunning()) {
            stop("the agent hung in case " + hangs.get(hangs.size() - 2) + ", is still there, and hung again in case "
                    + id + "; the first call may hold what the others need, so mend that hang first");
        } else if (hangs.size() == MOST_HANGS_IN_A_ROW) {
            stop("the agent timed out in " + hangs.size() + " cases in a row (" + String.join(", ", hangs)
                    + "); mend the first hang, or raise the time-out if it is only slow");
        }
        lastHang = timeout;
    }

    private void stopIfHeapIsFull() {
        if (!inThisJvm || reason != null || HeapReserve.hold()) {
            return;
        }
        String culprit = running.isEmpty() ? "an earlier run in this JVM" : "case " + String.join(" or ", running);
        stop("the heap of " + (Runtime.getRuntime().maxMemory() >> 20) + " MiB ran out in " + culprit
                + " and is still full; look for what the agent keeps in a static field or its factory, or raise -Xmx");
    }

    private void stop(String why) {
        if (reason == null) {
            reason = new BadInputException("not started, since " + why);
        }
    }
}
