package io.github.stbench.jmh;

import io.github.stbench.core.Disk;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.stream.StreamWrappers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;

/**
 * Measures an agent by replaying cases that it has been scored on.
 *
 * @param spec how the fork finds the agent again
 * @param wrappers those of the scoring run
 * @param status is told of each slow stage
 */
public record LatencyMeter(
        AgentSpec spec,
        AgentUnderTest agent,
        StreamWrappers wrappers,
        GoldFolders goldFolders,
        LatencyOptions options,
        Consumer<String> status) {

    /**
     * Measures for about the budget, or longer if the gate's limits need more samples.
     *
     * @param workers how many cases the scoring run played at once
     * @param folder where JMH's files go
     * @throws LatencyFailure if a case did not finish in the scoring run, or the fork does not
     */
    public LatencyReport measure(List<CaseResult> scored, int workers, LatencyGate gate, Path folder) {
        if (agent.kind() == AgentUnderTest.Hosting.RECORDING) {
            throw new LatencyFailure("stored answers take no time; measure the agent itself, or switch latency off");
        }
        List<ScoredCaseTimes> run = scored.stream().map(ScoredCaseTimes::of).toList();
        List<List<CaseToReplay>> forks = new ReplayPlanner(run, options.budget()).plan(gate);
        status.accept("stbench: measuring latency over "
                + forks.stream().mapToInt(cases -> frames(cases, true)).sum() + " frames in "
                + Text.count(forks.size(), "JMH fork"));
        try {
            Files.createDirectories(folder);
            ForkExchangeFolder exchange = new ForkExchangeFolder(Files.createTempDirectory("stbench-jmh"));
            try {
                List<ReplayAnalysis.MeasuredReplay> replays = forks.stream()
                        .flatMap(cases -> fork(cases, exchange, folder).stream())
                        .toList();
                return new ReplayAnalysis(run, replays)
                        .report(
                                agent,
                                Math.max(
                                        1,
                                        (double) workers / Runtime.getRuntime().availableProcessors()));
            } finally {
                Disk.delete(exchange.folder());
                Stream.of("jmh.log", "jmh.json").map(folder::resolve).forEach(RedactedOutput::clean);
            }
        } catch (IOException e) {
            throw new LatencyFailure(Text.describe(e));
        }
    }

    private List<ReplayAnalysis.MeasuredReplay> fork(
            List<CaseToReplay> cases, ForkExchangeFolder exchange, Path folder) {
        exchange.send(new ForkExchangeFolder.Orders(
                spec,
                wrappers.settings(),
                goldFolders.dataset().toString(),
                goldFolders.cache().toString(),
                goldFolders.out().toString(),
                cases,
                options.timeout().toMillis(),
                ForkEnvironment.properties()));
        JmhLauncher launcher = new JmhLauncher(options, exchange, folder, status);
        RunResult result = ForkEnvironment.withClassPath(
                agent instanceof InProcessAgent java && !java.isIsolated() ? java.classPath() : List.of(),
                exchange.folder(),
                () -> launcher.run(frames(cases, false), frames(cases, true)));

        // JMH returns its iterations in order, and each was one frame.
        Iterator<Double> millis = result.getAggregatedResult().getIterationResults().stream()
                .map(iteration -> iteration.getPrimaryResult().getScore())
                .iterator();
        Iterator<ReplayCosts> costs = exchange.findings().cases().iterator();
        return cases.stream()
                .filter(CaseToReplay::measured)
                .map(replayed -> new ReplayAnalysis.MeasuredReplay(
                        replayed.info(),
                        Stream.generate(millis::next).limit(replayed.frames()).toList(),
                        costs.next()))
                .toList();
    }

    private static int frames(List<CaseToReplay> cases, boolean measured) {
        return cases.stream()
                .filter(replayed -> replayed.measured() == measured)
                .mapToInt(CaseToReplay::frames)
                .sum();
    }
}
