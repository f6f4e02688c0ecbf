package io.github.stbench.core.run;

import java.util.function.Supplier;

/** Turns an agent's {@code System.exit(0)} into a red build; Gradle would take it for success. */
public final class SystemExitGuard {
    private SystemExitGuard() {}

    public static <T> T around(String benchmark, Supplier<T> work) {
        return around(benchmark, () -> {}, work);
    }

    /** The same, with something to do before the JVM is halted. */
    public static <T> T around(String benchmark, Runnable onExit, Supplier<T> work) {
        Thread hook = new Thread(() -> {
            onExit.run();
            System.err.println(
                    "stbench: the JVM is exiting in the middle of " + benchmark + "; did the agent call System.exit?");
            Runtime.getRuntime().halt(1);
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return work.get();
        } finally {
            Runtime.getRuntime().removeShutdownHook(hook);
        }
    }
}
