package io.github.stbench.bridges.process;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

public final class ExternalPrograms {
    public static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private ExternalPrograms() {}

    /** Searches the absolute folders of {@code PATH}; never the current one, where a download could have put anything. */
    public static Optional<Path> find(String name) {
        return findFile(WINDOWS ? name + ".exe" : name);
    }

    public static Optional<Path> findFile(String fileName) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(File::new)
                .filter(File::isAbsolute)
                .map(folder -> new File(folder, fileName))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /**
     * Waits even on an interrupted thread, since it is how an interrupted run cleans up. {@code onExit} will not do: it
     * completes on the common pool, which may have a single thread, and a busy one.
     */
    public static boolean endsWithin(Process process, Duration time) {
        long began = System.nanoTime();
        try {
            return process.waitFor(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            boolean ended = endsWithin(process, time.minusNanos(System.nanoTime() - began));
            Thread.currentThread().interrupt();
            return ended;
        }
    }
}
