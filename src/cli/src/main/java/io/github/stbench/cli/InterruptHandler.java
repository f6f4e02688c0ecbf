package io.github.stbench.cli;

import java.io.PrintWriter;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * While a run goes on, makes any exit of the JVM an orderly one with exit code 1: Ctrl-C, a CI system's cancel, or an
 * agent's own {@code System.exit(0)}.
 */
final class InterruptHandler {
    private InterruptHandler() {}

    @FunctionalInterface
    interface InterruptibleWork<T> {
        T run() throws InterruptedException;
    }

    /** Runs {@code work}; should the JVM begin to exit meanwhile, interrupts it and waits up to a minute for it to tidy up. */
    static <T> T unwind(InterruptibleWork<T> work, String advice, PrintWriter err) throws InterruptedException {
        Thread worker = Thread.currentThread();
        CountDownLatch tidied = new CountDownLatch(1);
        return guard(
                () -> {
                    try {
                        return work.run();
                    } finally {
                        tidied.countDown();
                    }
                },
                () -> {
                    worker.interrupt();
                    return tidied.await(1, TimeUnit.MINUTES) ? advice : "what it started may still be running";
                },
                err);
    }

    /** Runs {@code work}; should the JVM begin to exit meanwhile, runs {@code saveWhatIsDone} and prints what it returns. */
    static <T> T guard(InterruptibleWork<T> work, InterruptibleWork<String> saveWhatIsDone, PrintWriter err)
            throws InterruptedException {
        Thread hook = new Thread(() -> {
            try {
                err.println(System.lineSeparator() + "stbench: interrupted; " + saveWhatIsDone.run());
                err.flush();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } finally {
                Runtime.getRuntime().halt(ExitCode.PARTIAL);
            }
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            return work.run();
        } finally {
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException exiting) {
                hook.join(); // It has the last word.
            }
        }
    }
}
