package io.github.stbench.core.run;

/** A call waits for a lock that a call which hung earlier never gave back. The stack trace is that of the waiting thread. */
public final class LockLeftHeldException extends Exception {
    LockLeftHeldException(String holder, Thread waiter) {
        super("the agent waits for a lock that it has held since it hung in " + holder + "; mend that hang first");
        setStackTrace(waiter.getStackTrace());
    }
}
