package io.github.stbench.cli;

import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.HeadroomSweep;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.jmh.ForkRunner;
import io.github.stbench.jmh.LatencyBaselineGate;
import io.github.stbench.jmh.LatencyFailure;
import io.github.stbench.jmh.LatencyMeter;
import io.github.stbench.jmh.LatencyOptions;
import io.github.stbench.report.ConsoleSummary;
import io.github.stbench.report.ReportWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "latency",
        description =
                "Scores a system, then measures its time per frame and per answer with JMH. Exits with 3 if a limit is missed.",
        footer = {
            "%nExamples:",
            "  stbench latency sample --headroom",
            "  stbench latency sample --limit maxP95Millis=50 --baseline latency.json",
            "  stbench latency com.example.MyAgent --classpath target/classes --profiler jfr"
        })
final class LatencyCommand extends Subcommand {
    private static final Duration LOCK_WAIT = Duration.ofMinutes(5);

    @Parameters(paramLabel = "SYSTEM", description = AgentOptions.FORMS)
    private String name = "";

    @Mixin
    private final CaseSourceOptions data = new CaseSourceOptions();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where results and JMH's files go; under runs/ by default.")
    private @Nullable Path out;

    @Option(
            names = "--fresh",
            description =
                    "Deletes the earlier results in --out rather than going on from them. The default folder always starts afresh.")
    private boolean fresh;

    @Option(names = "--seconds", paramLabel = "N", description = "About how long to measure; 10 by default.")
    private double seconds = 10;

    @Option(
            names = "--profiler",
            paramLabel = "NAME",
            description = "A JMH profiler, such as jfr or stack:lines=5. Repeatable.")
    private List<String> profilers = new ArrayList<>();

    @Option(
            names = "--jvm-arg",
            paramLabel = "ARG",
            description = "An argument for the fork's JVM, as in --jvm-arg=-Xmx2g. Repeatable.")
    private List<String> jvmArgs = new ArrayList<>();

    @Option(
            names = "--headroom",
            description =
                    "Also plots the score in real time against the slowdown, and finds where a tenth of the lead is lost.")
    private boolean headroom;

    @Mixin
    private final LatencyGateOptions gates = new LatencyGateOptions();

    @Mixin
    private final AgentOptions options = new AgentOptions();

    @Mixin
    private final StreamFlags stream = new StreamFlags();

    @Override
    public Integer call() throws InterruptedException {
        AgentUnderTest agent = options.agent(name);
        refuseIf(!(seconds > 0 && Double.isFinite(seconds)), "--seconds takes a number above 0, not " + seconds);
        CaseOptions each = stream.caseOptions(agent, options.repeats(), options.calls());
        refuseIf(
                headroom && each.wrappers().realTime().isPresent(),
                "--headroom chooses the slowdowns; leave --real-time and --slowdown out");
        refuseIf(
                headroom && agent instanceof LanguageModelAgent,
                "--headroom would pay for the run up to 13 times more; use eval --slowdown X with --max-usd");
        LatencyGate limits = gates.limits();
        Optional<LatencyBaselineGate> baseline = gates.baseline();
        LatencyOptions how = new LatencyOptions(
                Duration.ofNanos((long) (seconds * 1e9)),
                profilers,
                jvmArgs,
                each.timeouts().message(),
                LOCK_WAIT);
        Suite suite = data.suite();
        List<CaseInfo> cases = data.cases(suite);
        String changes = DefaultOutputFolder.suffix(
                new NonDefaultStreamSettings(each.wrappers().settings()));
        Path where = out != null ? out : DefaultOutputFolder.of(name, "latency" + changes + data.suffix());
        SuiteRunner evaluation = new SuiteRunner(agent, suite, cases, where, console(), err());
        // Agents are edited between measurements, so the default folder is started afresh.
        RunPlan plan = evaluation.plan(each, SchedulingOptions.inTurn(out != null && !fresh));

        try (RunFolder folder = RunFolder.open(evaluation.out())) {
            SuiteRunner.Outcome scored = evaluation.run(plan, folder);
            ForkRunner forks = new ForkRunner(
                    options.spec(name),
                    agent,
                    each.wrappers(),
                    evaluation.goldFolders(),
                    how,
                    folder.latencyFolder(),
                    out()::println);
            LatencyMeter meter = new LatencyMeter(forks);
            LatencyReport latency = meter.measure(scored.cases(), 1, limits);
            List<GateVerdict> verdicts = new ArrayList<>();
            if (limits.hasLimits()) {
                verdicts.add(meter.judge(scored.cases(), latency, limits));
            }
            RunIdentity identity = scored.results().identity();
            baseline.ifPresent(gate -> verdicts.add(
                    gates.updates()
                            ? gate.record(forks, scored.cases(), identity)
                            : gate.judge(forks, scored.cases(), identity)));
            RunResults results = scored.results()
                    .withLatency(
                            headroom
                                    ? latency.with(HeadroomSweep.measure(plan, scored.results(), out()::println))
                                    : latency);
            folder.write(results);
            new ReportWriter(folder, plan.dataset()).write(results, verdicts);
            out().println(ConsoleSummary.of(results, verdicts, folder.path()));
            List<String> evidence = verdicts.stream()
                    .flatMap(verdict -> verdict.evidence().stream())
                    .toList();
            (evidence.isEmpty() ? latency.slowestLines() : evidence).forEach(out()::println);
            return verdicts.stream().anyMatch(verdict -> verdict.status() == GateVerdict.VerdictStatus.FAILED)
                    ? ExitCode.GATE_MISSED
                    : scored.exitCode();
        } catch (LatencyFailure failure) {
            err().println("stbench latency: " + failure.getMessage());
            return ExitCode.PARTIAL;
        }
    }
}
