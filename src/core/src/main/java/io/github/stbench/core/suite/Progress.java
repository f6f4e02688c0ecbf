package io.github.stbench.core.suite;

/** Hears how far slow work has come. May be called often and from any thread. */
@FunctionalInterface
public interface Progress {
    /** A total that is not known yet. */
    long UNKNOWN = -1;

    Progress SILENT = (work, done, total, unit) -> {};

    /** Such as {@code ("generating smoke", 120, 1200, "frames")}. */
    void report(String work, long done, long total, String unit);
}
