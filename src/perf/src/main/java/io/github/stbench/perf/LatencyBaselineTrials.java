package io.github.stbench.perf;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import io.github.stbench.Task;
import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.jmh.ForkRunner;
import io.github.stbench.jmh.LatencyBaselineGate;
import io.github.stbench.jmh.LatencyOptions;
import io.github.stbench.sample.SampleAgent;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How often does a latency baseline err? It is recorded on the idle machine. Then, while another process generates suites on every
 * core, the sample agent and one that is 30% slower meet it in turn.
 */
public final class LatencyBaselineTrials {
    private static final int TRIALS = 20;
    private static final LatencyOptions OPTIONS = new LatencyOptions(
            Duration.ofSeconds(10), List.of(), List.of(), Duration.ofMinutes(2), Duration.ofMinutes(5));

    private LatencyBaselineTrials() {}

    /** The sample agent, which works on for 30% of each frame's processor time. */
    public static final class SlowerSampleAgent implements Agent {
        private final Agent sample = new SampleAgent();
        private final ThreadMXBean clock = ManagementFactory.getThreadMXBean();

        @Override
        public void start(Robot robot) throws Exception {
            sample.start(robot);
        }

        @Override
        public void task(Task task) throws Exception {
            sample.task(task);
        }

        @Override
        public void observe(Frame frame) throws Exception {
            long began = clock.getCurrentThreadCpuTime();
            sample.observe(frame);
            long end = began + (long) (1.3 * (double) (clock.getCurrentThreadCpuTime() - began));
            while (clock.getCurrentThreadCpuTime() < end) {
                Thread.onSpinWait();
            }
        }

        @Override
        public Answer answer(Question question) throws Exception {
            return sample.answer(question);
        }
    }

    public static void main(String[] none) throws IOException, InterruptedException {
        Path data = SmokeCases.ofSmoke().root();
        TempFolder scratch = TempFolder.create();
        try {
            ExternalCommand.stbench(scratch.path(), "1g", List.of("eval", "sample", "--out", "run"));
            StoredRun run = StoredRun.open(scratch.path().resolve("run"));
            GoldFolders folders = new GoldFolders(data, data, run.folder());
            LatencyBaselineGate gate = new LatencyBaselineGate(
                    scratch.path().resolve("latency.json"), LatencyBaselineGate.DEFAULT_RISE, "");
            System.out.println(gate.record(
                            forks(SampleAgent.class, folders),
                            run.cases(),
                            run.results().identity())
                    .message());
            DaemonThreads.start("load", () -> generateForEver(scratch.path()));
            Map<String, Integer> failed = new TreeMap<>();
            for (int trial = 1; trial <= TRIALS; trial++) {
                for (Class<?> agent : List.of(SampleAgent.class, SlowerSampleAgent.class)) {
                    GateVerdict verdict = gate.compare(
                            forks(agent, folders), run.cases(), run.results().identity());
                    failed.merge(
                            agent.getSimpleName(),
                            verdict.status() == GateVerdict.VerdictStatus.FAILED ? 1 : 0,
                            Integer::sum);
                    System.out.println(agent.getSimpleName() + ": " + String.join("; ", verdict.findings()));
                }
                System.out.println("Failed of " + trial + ": " + failed);
            }
        } finally {
            ProcessHandle.current().descendants().forEach(ProcessHandle::destroy);
            scratch.delete();
        }
    }

    private static ForkRunner forks(Class<?> agent, GoldFolders folders) {
        return new ForkRunner(
                AgentSpec.local(agent.getName(), List.of()),
                new InProcessAgent(agent),
                StreamWrappers.NONE,
                folders,
                OPTIONS,
                folders.out().resolve("jmh"),
                status -> {});
    }

    private static void generateForEver(Path folder) {
        try {
            for (int seed = 1; ; seed++) {
                ExternalCommand.stbench(
                        folder, "2g", List.of("generate", "--suite", "week", "--seed", String.valueOf(seed)));
            }
        } catch (IOException | InterruptedException | IllegalStateException e) {
            System.out.println("The load has ended: " + Text.describe(e));
        }
    }
}
