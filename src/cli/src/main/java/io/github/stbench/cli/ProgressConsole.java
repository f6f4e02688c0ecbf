package io.github.stbench.cli;

import io.github.stbench.core.suite.LogLineProgress;
import io.github.stbench.core.suite.ProgressListener;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Optional;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Lines of output with progress among them: a bar with the time left on a terminal, plain lines anywhere else. */
final class ProgressConsole implements ProgressListener, AutoCloseable {
    private static final int WIDTH = 79;
    private static final String WIPE = "\r" + " ".repeat(WIDTH) + "\r";

    private final PrintWriter out;
    private final Optional<ProgressListener> plain;
    private @Nullable ProgressBar bar;

    ProgressConsole(PrintWriter out, boolean terminal) {
        this.out = out;
        this.plain = terminal ? Optional.empty() : Optional.of(new LogLineProgress(this::println));
    }

    @SuppressWarnings("SystemConsoleNull") // On 22 to 24 there is always a console, which the CI check makes up for.
    static boolean isTerminal() {
        return System.console() != null && System.getenv("CI") == null && !"dumb".equals(System.getenv("TERM"));
    }

    void println(String line) {
        out.println(plain.isPresent() ? line : WIPE + line);
        out.flush();
    }

    @Override
    public synchronized void report(String work, long done, long total, String unit) {
        if (plain.isPresent()) {
            plain.get().report(work, done, total, unit);
            return;
        }
        if (bar == null || !bar.getTaskName().equals(work)) {
            close();
            bar = new ProgressBarBuilder()
                    .setTaskName(work)
                    .setInitialMax(total)
                    .startsFrom(done, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(250)
                    .setConsumer(new DelegatingProgressBarConsumer(this::redraw, WIDTH))
                    .build();
        }
        bar.maxHint(total).stepTo(Math.max(done, bar.getCurrent()));
    }

    /** Takes the bar off the screen. */
    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            redraw("");
        }
    }

    private void redraw(String line) {
        out.print(line.isEmpty() ? WIPE : "\r" + line);
        out.flush();
    }
}
