package io.github.stbench.core.suite;

/** Receives the progress of slow work. May be called often and from any thread. */
@FunctionalInterface
public interface ProgressListener {
    /** A total that is not known yet. */
    long UNKNOWN = -1;

    ProgressListener SILENT = (work, done, total, unit) -> {};

    /** Such as {@code ("generating smoke", 120, 1200, "frames")}. */
    void report(String work, long done, long total, String unit);
}
