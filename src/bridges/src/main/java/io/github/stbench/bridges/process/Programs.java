package io.github.stbench.bridges.process;

import io.github.stbench.core.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Finds and runs the tools that bridges rely on. */
public final class Programs {
    public static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
    private static final int SECONDS = 30;

    /** How a short command ended, with what it printed to either stream. */
    public record Exit(int code, String output) {
        public boolean succeeded() {
            return code == 0;
        }

        public String complaint() {
            return Text.oneLine(output, 300);
        }
    }

    private Programs() {}

    /** Searches the absolute folders of {@code PATH}; never the current one, where a download could have put anything. */
    public static Optional<Path> find(String name) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(File::new)
                .filter(File::isAbsolute)
                .map(folder -> new File(folder, WINDOWS ? name + ".exe" : name))
                .filter(file -> file.isFile() && file.canExecute())
                .map(File::toPath)
                .findFirst();
    }

    /** Runs a command to its end, for half a minute at most. One that cannot start has simply failed. */
    public static Exit run(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            process.getOutputStream().close();
            Tail output = Tail.of(process.getInputStream());
            if (!endsWithin(process, Duration.ofSeconds(SECONDS))) {
                process.destroyForcibly();
                return new Exit(-1, "no answer within " + SECONDS + " s");
            }
            return new Exit(process.exitValue(), output.toEnd().strip());
        } catch (IOException e) {
            return new Exit(-1, String.valueOf(e.getMessage()));
        }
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
