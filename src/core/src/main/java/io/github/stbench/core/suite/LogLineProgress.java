package io.github.stbench.core.suite;

import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Progress as plain lines, few enough for a build log: the first report, one every few seconds, and the last. */
public final class LogLineProgress implements ProgressListener {
    private static final long QUIET_NANOS = Duration.ofSeconds(3).toNanos();

    private final Consumer<String> out;
    private final LongSupplier nanoTime;
    private String lastWork = "";
    private long lastDone;
    private long lastPrinted;

    public LogLineProgress(Consumer<String> out) {
        this(out, System::nanoTime);
    }

    LogLineProgress(Consumer<String> out, LongSupplier nanoTime) {
        this.out = out;
        this.nanoTime = nanoTime;
    }

    @Override
    public synchronized void report(String work, long done, long total, String unit) {
        long now = nanoTime.getAsLong();
        boolean due = done > lastDone && (done == total || now - lastPrinted >= QUIET_NANOS);
        if (due || !work.equals(lastWork)) {
            out.accept("stbench: " + work + ": " + done + (total == UNKNOWN ? "" : " of " + total) + " " + unit);
            lastWork = work;
            lastDone = done;
            lastPrinted = now;
        }
    }
}
