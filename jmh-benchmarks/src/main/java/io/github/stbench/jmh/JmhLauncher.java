package io.github.stbench.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.Text;
import io.github.stbench.core.agent.ChildJvmOptions;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs {@link FrameBenchmark} in one fork, leaving JMH's log, JSON result and profiles in a folder. */
record JmhLauncher(
        ForkPurpose purpose,
        LatencyOptions options,
        ForkExchangeFolder exchange,
        Path folder,
        Consumer<String> status) {
    private static final Duration LOCK_RETRY = Duration.ofMillis(500);
    private static final int LOG_LINES_QUOTED = 12;

    RunResult run(int warmUpFrames, int measuredFrames) {
        Options jmh = jmhOptions(warmUpFrames, measuredFrames);
        long deadline = System.nanoTime() + options.lockWait().toNanos();
        for (boolean first = true; ; first = false) {
            try (PrintStream log = new PrintStream(Files.newOutputStream(log()), true, UTF_8)) {
                return new Runner(jmh, OutputFormatFactory.createFormatInstance(log, VerboseMode.NORMAL)).runSingle();
            } catch (RunnerException | IOException | RuntimeException e) {
                if (!String.valueOf(e.getMessage()).contains("JMH lock")) {
                    throw new LatencyFailure(exchange.failure().orElseGet(() -> explain(e)));
                }
            }
            waitForLock(deadline, first);
        }
    }

    private Options jmhOptions(int warmUpFrames, int measuredFrames) {
        List<String> jvmArgs = new ArrayList<>(ChildJvmOptions.forFork());
        jvmArgs.add("-D" + FrameBenchmark.EXCHANGE_PROPERTY + "=" + exchange.folder());
        // Threads that the agent leaves running would hold the fork for half a minute.
        jvmArgs.addAll(List.of("-Djmh.shutdownTimeout=1", "-Djmh.shutdownTimeout.step=1"));
        jvmArgs.addAll(purpose.jvmArgs());
        jvmArgs.addAll(options.jvmArgs());
        ChainedOptionsBuilder builder = new OptionsBuilder()
                .include("^" + Pattern.quote(FrameBenchmark.class.getName() + ".observe") + "$")
                .forks(1)
                .warmupIterations(warmUpFrames)
                .measurementIterations(measuredFrames)
                .timeout(TimeValue.days(1)) // ForkWatchdog limits each call instead
                .shouldFailOnError(true)
                .jvmArgs(jvmArgs.toArray(String[]::new))
                .resultFormat(ResultFormatType.JSON)
                .result(purpose.file(folder, "json").toString());
        for (String profiler : purpose == ForkPurpose.TIMING ? options.profilers() : List.<String>of()) {
            String[] parts = profiler.split(":", 2);
            String name = parts[0].toLowerCase(Locale.ROOT);
            String settings = parts.length > 1 ? parts[1] : "";
            boolean needsFolder = Set.of("jfr", "async").contains(name) && !settings.contains("dir=");
            String inFolder = "dir=" + folder + (settings.isEmpty() ? "" : ";" + settings);
            builder.addProfiler(name, needsFolder ? inFolder : settings);
        }
        return builder.build();
    }

    /** JMH allows one run on a machine at a time, since two would slow each other. */
    private void waitForLock(long deadline, boolean announce) {
        if (System.nanoTime() - deadline > 0) {
            throw new LatencyFailure("another JMH run on this machine held its lock for over "
                    + options.lockWait().toSeconds() + " s; let it finish");
        }
        if (announce) {
            status.accept("stbench: waiting for another JMH run on this machine to finish");
        }
        try {
            Thread.sleep(LOCK_RETRY.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new LatencyFailure("interrupted while waiting for another JMH run");
        }
    }

    private String explain(Exception failure) {
        if (failure instanceof NoBenchmarksException
                || String.valueOf(failure.getMessage()).contains(BenchmarkList.BENCHMARK_LIST)) {
            return "JMH cannot find our benchmark; when repackaging stbench-jmh, keep or merge its "
                    + BenchmarkList.BENCHMARK_LIST;
        }
        if (failure.getCause() instanceof ProfilerException profiler) {
            return "a profiler cannot start: " + profiler.getMessage();
        }
        return "the JMH fork ended early (" + Text.describe(failure)
                + "); did the agent call System.exit, or is a JVM argument wrong? " + log() + " ends:\n" + logTail();
    }

    private String logTail() {
        try {
            List<String> lines = Files.readAllLines(log(), StandardCharsets.ISO_8859_1).stream()
                    .filter(line -> !line.isBlank())
                    .toList();
            return lines.stream()
                    .skip(Math.max(0, lines.size() - LOG_LINES_QUOTED))
                    .map(line -> "  " + Text.oneLine(line, 200))
                    .collect(joining("\n"));
        } catch (IOException e) {
            return Text.describe(e);
        }
    }

    private Path log() {
        return purpose.file(folder, "log");
    }
}
