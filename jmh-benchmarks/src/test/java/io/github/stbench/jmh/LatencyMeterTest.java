package io.github.stbench.jmh;

import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseSelection;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.LatencyReport.FrameTime;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.run.AgentTimeouts;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.stream.StreamWrappers;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.commons.support.ReflectionSupport;

class LatencyMeterTest {
    private static final Path DATASET = Path.of(System.getProperty("conformance.dir"), "official-layout");
    private static final String MISBEHAVE = "latency.test.misbehave";
    private static final int ALLOCATED = 100_000;
    private static final List<String> ONE_OF_EACH_JOB =
            List.of("4d3ff510e1759a3c", "580deeec92f6132e", "c708cb2305fc7e19", "edb473f9967a6ec3");

    @TempDir
    Path out;

    private final List<String> status = new CopyOnWriteArrayList<>();
    private StreamWrappers wrappers = StreamWrappers.NONE;
    private List<String> profilers = List.of();
    private List<String> jvmArgs = List.of();
    private Duration timeout = Duration.ofMinutes(1);
    private Duration lockWait = Duration.ofMinutes(5);

    /** Allocates a known amount for each frame, and a lot more elsewhere. In the fork it does as a property tells it. */
    static final class Probe implements Agent {
        volatile Object kept;

        private final String misbehave =
                System.getProperty(FrameBenchmark.EXCHANGE_PROPERTY) == null ? "" : System.getProperty(MISBEHAVE, "");

        Probe() {
            kept = new byte[20 * ALLOCATED];
        }

        @Override
        public void observe(Frame frame) throws InterruptedException {
            kept = frame.image();
            kept = new byte[ALLOCATED];
            switch (misbehave) {
                case "throw" -> throw new IllegalStateException("lens cap on");
                case "refuse subgoals" ->
                    frame.subgoal().ifPresent(subgoal -> {
                        throw new IllegalStateException("told a subgoal");
                    });
                case "exit" -> Runtime.getRuntime().halt(0);
                case "spin" -> {
                    while (kept != null) {
                        Thread.onSpinWait();
                    }
                }
                default -> {}
            }
        }

        @Override
        public Answer answer(Question question) {
            kept = new byte[20 * ALLOCATED];
            return misbehave.equals("null") ? null : Answer.unknown();
        }
    }

    @AfterEach
    void noProcessIsLeft() {
        System.clearProperty(MISBEHAVE);
        assertThat(ProcessHandle.current().descendants()).isEmpty();
    }

    @Test
    void timesWholeCasesOfEveryJobAndLeavesJmhsFiles() throws Exception {
        profilers = List.of("JFR", "stack:lines=3");
        jvmArgs = List.of("-Xmx300m");
        System.setProperty(MISBEHAVE, "a secret");

        LatencyReport report = measure();

        assertThat(report.frame().n()).isEqualTo(7 + 12 + 7 + 6);
        assertThat(report.answer().n()).isEqualTo(4 + 8 + 1 + 2);
        assertThat(report.slowest())
                .hasSize(10)
                .isSortedAccordingTo(comparingDouble(FrameTime::ms).reversed());
        assertThat(report.bytesPerFrame())
                .as("neither set-up, decoding nor answers")
                .isCloseTo(ALLOCATED, within(2000.0));

        JsonNode jmh =
                Json.MAPPER.readTree(out.resolve("jmh/jmh.json").toFile()).get(0);
        assertThat(jmh.at("/primaryMetric/rawData/0").valueStream().map(JsonNode::doubleValue))
                .hasSize(report.frame().n())
                .allMatch(observe -> observe <= report.frame().maxMs());
        assertThat(jmh.get("jvmArgs").toString()).contains("-Xmx300m").doesNotContain("a secret");
        assertThat(out.resolve("jmh")).isDirectoryRecursivelyContaining("glob:**/profile.jfr");
        assertThat(out.resolve("jmh/jmh.log")).content().contains("Stack profiler");
    }

    @ParameterizedTest
    @CsvSource({
        "throw, lens cap on, Probe.observe",
        "null, returned null, Probe.answer",
        "spin, did not return within 3 s, Probe.observe",
        "exit, did the agent call System.exit, jmh.log"
    })
    void anAgentThatBreaksInTheForkIsAClearFailure(String how, String cause, String where) {
        timeout = Duration.ofSeconds(3);
        System.setProperty(MISBEHAVE, how);
        assertThatThrownBy(this::measure).isInstanceOf(LatencyFailure.class).hasMessageContainingAll(cause, where);
        assertThat(JsonFiles.document(out.resolve("results.json")).get("rows").list())
                .hasSize(32);
    }

    @Test
    void aClassPathTooLongForWindowsGoesInAJar() throws InterruptedException {
        String before = System.getProperty("java.class.path");
        // Linux's own limit on one argument is 128 KB.
        System.setProperty(
                "java.class.path", before + (File.pathSeparator + out.resolve("x".repeat(200) + ".jar")).repeat(1000));
        try {
            assertThat(measure().frame().n()).isPositive();
        } finally {
            System.setProperty("java.class.path", before);
        }
    }

    @Test
    void aWrongJvmArgumentIsNamed() {
        jvmArgs = List.of("-XX:+NoSuchThing");
        assertThatThrownBy(this::measure).hasMessageContaining("Unrecognized VM option 'NoSuchThing'");
    }

    @Test
    void aWrongProfilerIsNamed() {
        profilers = List.of("jfk");
        assertThatThrownBy(this::measure).hasMessageContainingAll("profiler", "jfk");
    }

    @Test
    void aJarThatLostItsBenchmarkListIsNamed() throws Exception {
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        try (URLClassLoader repackaged =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader()) {
                    @Override
                    public Enumeration<URL> getResources(String name) throws IOException {
                        return name.endsWith("BenchmarkList")
                                ? Collections.emptyEnumeration()
                                : super.getResources(name);
                    }
                }) {
            Class<?> twin = repackaged.loadClass(getClass().getName());
            Object test = ReflectionSupport.newInstance(twin);
            ReflectionSupport.invokeMethod(twin.getDeclaredMethod("writeTo", Path.class), test, out);
            assertThatThrownBy(() -> ReflectionSupport.invokeMethod(twin.getDeclaredMethod("measure"), test))
                    .hasMessageContaining("keep or merge its /META-INF/BenchmarkList");
        }
    }

    @Test
    void waitsForAnotherJmhRunButNotForever() throws Exception {
        Path lockFile = Path.of(System.getProperty("java.io.tmpdir"), "jmh.lock");
        try (FileChannel other = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            FileLock held = other.lock();
            lockWait = Duration.ofSeconds(1);
            assertThatThrownBy(this::measure).hasMessageContaining("held its lock for over 1 s");

            lockWait = Duration.ofMinutes(5);
            status.clear();
            FutureTask<LatencyReport> waiting = new FutureTask<>(this::measure);
            new Thread(waiting).start();
            while (!waiting.isDone()
                    && status.stream().noneMatch(line -> line.contains("waiting for another JMH run"))) {
                Thread.sleep(20);
            }
            held.release();
            assertThat(waiting.get().frame().n()).isPositive();
        }
    }

    @Test
    void theForkReplaysTheStreamOfTheScoringRun() throws InterruptedException {
        System.setProperty(MISBEHAVE, "refuse subgoals");
        assertThatThrownBy(this::measure).hasMessageContaining("told a subgoal");

        wrappers = StreamWrappers.of(Map.of("brief", "neutral"));

        assertThat(measure().frame().n()).isPositive();
    }

    void writeTo(Path folder) {
        out = folder;
    }

    private LatencyReport measure() throws InterruptedException {
        List<CaseInfo> all = CaseIndex.read(DATASET);
        RunPlan plan = new RunPlan(
                new InProcessAgent(Probe.class),
                new GoldFolders(DATASET, DATASET, out),
                Dataset.open(DATASET),
                all,
                new CaseOptions(wrappers, 1, AgentTimeouts.PROTOCOL),
                SchedulingOptions.inTurn(false));
        try (RunFolder folder = RunFolder.open(out);
                Run run = Run.start(plan, folder, RunListener.DEAF)) {
            run.finish();
            List<CaseResult> scored = new ArrayList<>();
            for (CaseInfo info : new CaseSelection(List.of(), List.of(), List.of(), ONE_OF_EACH_JOB).from(all)) {
                scored.add(run.await(info));
            }
            LatencyOptions options = new LatencyOptions(Duration.ofMillis(100), profilers, jvmArgs, timeout, lockWait);
            return new LatencyMeter(new ForkRunner(
                            AgentSpec.local(Probe.class.getName(), List.of()),
                            plan.agent(),
                            plan.options().wrappers(),
                            plan.goldFolders(),
                            options,
                            folder.latencyFolder(),
                            status::add))
                    .measure(scored, 1, LatencyGate.NO_LIMIT);
        }
    }
}
