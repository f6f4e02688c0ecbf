package io.github.stbench.jmh;

import io.github.stbench.core.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedMethod;
import jdk.jfr.consumer.RecordingFile;

/** Finds the agent's hottest methods with Java Flight Recorder. */
final class AgentProfile {
    private static final Duration PERIOD = Duration.ofMillis(2);
    private static final List<String> SAMPLES = List.of("jdk.ExecutionSample", "jdk.NativeMethodSample");
    private static final List<String> WAITS =
            List.of("jdk.ThreadSleep", "jdk.ThreadPark", "jdk.JavaMonitorWait", "jdk.JavaMonitorEnter");
    private static final String CALLER = "io.github.stbench.core.agent.JavaAgentSession";
    private static final Pattern JDK = Pattern.compile("(java|javax|jdk|sun|com\\.sun)\\..*|.*\\$\\$Lambda.*");
    private static final Pattern HARNESS =
            Pattern.compile("org\\.openjdk\\.jmh\\..*|io\\.github\\.stbench\\.((core|jmh)\\..*|[^.]*)");
    private static final int HOTTEST = 5;

    private AgentProfile() {}

    /** JFR's own settings would also record the environment, which may hold secrets. */
    static Recording startRecording() {
        Recording recording = new Recording();
        SAMPLES.forEach(event -> recording.enable(event).withPeriod(PERIOD));
        WAITS.forEach(event -> recording.enable(event).withStackTrace().withThreshold(Duration.ZERO));
        recording.enable("jdk.ObjectAllocationSample").withStackTrace().with("throttle", "300/s");
        recording.enable("jdk.GarbageCollection");
        recording.start();
        return recording;
    }

    /** Time in the JDK or in our API counts for the agent's method that called it. */
    static List<String> describe(Path file) throws IOException {
        Map<String, Long> nanos = new HashMap<>();
        for (RecordedEvent event : RecordingFile.readAllEvents(file)) {
            String type = event.getEventType().getName();
            if (SAMPLES.contains(type)) {
                methodOf(event, type.equals(SAMPLES.get(0)))
                        .ifPresent(method -> nanos.merge(method, PERIOD.toNanos(), Long::sum));
            } else if (WAITS.contains(type)) {
                methodOf(event, false)
                        .ifPresent(method -> nanos.merge(
                                method + ", waiting", event.getDuration().toNanos(), Long::sum));
            }
        }
        double total = (double) nanos.values().stream().mapToLong(each -> each).sum();
        Stream<String> hottest = nanos.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(HOTTEST)
                .map(method -> String.format(
                        Locale.ROOT,
                        "  %3.0f%% %s",
                        100 * method.getValue() / total,
                        Text.oneLine(method.getKey(), 200)));
        String heading =
                nanos.isEmpty() ? "The profile caught no method of the agent: " : "The agent's hottest methods, from ";
        return Stream.concat(Stream.of(heading + file), hottest).toList();
    }

    /** A worker that waits for work holds nobody up, so outside a call only running counts. */
    private static Optional<String> methodOf(RecordedEvent event, boolean isRunning) {
        List<RecordedMethod> stack = Stream.ofNullable(event.getStackTrace())
                .flatMap(trace -> trace.getFrames().stream())
                .map(RecordedFrame::getMethod)
                .filter(method -> !JDK.matcher(method.getType().getName()).matches())
                .toList();
        List<RecordedMethod> called = stack.stream()
                .takeWhile(method -> !method.getType().getName().equals(CALLER))
                .toList();
        boolean isInACall = called.size() < stack.size();
        if (called.isEmpty() || isOurs(called.get(called.size() - 1)) || !(isInACall || isRunning)) {
            return Optional.empty();
        }
        return called.stream()
                .filter(method -> !isOurs(method))
                .findFirst()
                .map(method -> method.getType().getName() + "." + method.getName());
    }

    private static boolean isOurs(RecordedMethod method) {
        return HARNESS.matcher(method.getType().getName()).matches();
    }
}
