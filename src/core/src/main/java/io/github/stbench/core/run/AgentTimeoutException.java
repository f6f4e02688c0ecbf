package io.github.stbench.core.run;

import io.github.stbench.core.FaultWithStoredName;
import java.math.BigDecimal;
import java.time.Duration;

/** A call ran past its limit. The stack trace is that of the stuck thread. */
public final class AgentTimeoutException extends Exception implements FaultWithStoredName {
    private final transient Thread stuck;

    AgentTimeoutException(String call, Duration limit, Thread stuck) {
        super(call + " did not return within "
                + BigDecimal.valueOf(limit.toMillis(), 3).stripTrailingZeros().toPlainString()
                + " s; if the agent is only slow, raise the time-out");
        setStackTrace(stuck.getStackTrace());
        this.stuck = stuck;
    }

    @Override
    public String storedName() {
        return "SystemTimeout";
    }

    /** Whether the call has outlived being interrupted. */
    boolean isStillRunning() {
        return stuck.isAlive();
    }
}
