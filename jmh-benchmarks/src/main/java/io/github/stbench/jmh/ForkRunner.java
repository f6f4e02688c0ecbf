package io.github.stbench.jmh;

import io.github.stbench.core.Disk;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.stream.StreamWrappers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;

/**
 * Replays cases to an agent in forks of JMH.
 *
 * @param spec how a fork finds the agent again
 * @param wrappers those of the scoring run
 * @param folder where JMH's files go
 * @param status is told of each slow stage
 */
public record ForkRunner(
        AgentSpec spec,
        AgentUnderTest agent,
        StreamWrappers wrappers,
        GoldFolders goldFolders,
        LatencyOptions options,
        Path folder,
        Consumer<String> status) {
    public ForkRunner {
        if (agent.kind() == AgentUnderTest.Hosting.RECORDING) {
            throw new LatencyFailure("stored answers take no time; measure the agent itself, or switch latency off");
        }
    }

    /** The measured ones among the cases, from one fork. */
    List<ReplayAnalysis.MeasuredReplay> replay(ForkPurpose purpose, List<CaseToReplay> cases) {
        try {
            Files.createDirectories(folder);
            ForkExchangeFolder exchange = new ForkExchangeFolder(Files.createTempDirectory("stbench-jmh"));
            try {
                List<ReplayAnalysis.MeasuredReplay> replays = fork(purpose, cases, exchange);
                if (purpose == ForkPurpose.PROFILE) {
                    Files.move(exchange.profile(), purpose.file(folder, "jfr"), StandardCopyOption.REPLACE_EXISTING);
                }
                return replays;
            } finally {
                Disk.delete(exchange.folder());
                Stream.of("log", "json").map(kind -> purpose.file(folder, kind)).forEach(RedactedOutput::clean);
            }
        } catch (IOException e) {
            throw new LatencyFailure(Text.describe(e));
        }
    }

    /** Adds the agent's hottest methods in these cases to a miss. JFR sees nothing of an agent in another process. */
    GateVerdict profiling(GateVerdict verdict, List<CaseToReplay> cases) {
        if (verdict.status() != GateVerdict.VerdictStatus.FAILED || agent.kind() != AgentUnderTest.Hosting.IN_PROCESS) {
            return verdict;
        }
        status.accept("stbench: profiling the agent, since it missed a limit");
        try {
            replay(ForkPurpose.PROFILE, cases);
            return verdict.ledBy(AgentProfile.describe(ForkPurpose.PROFILE.file(folder, "jfr")));
        } catch (LatencyFailure | IOException e) {
            return verdict.ledBy(List.of("There is no profile: " + Text.describe(e)));
        }
    }

    private List<ReplayAnalysis.MeasuredReplay> fork(
            ForkPurpose purpose, List<CaseToReplay> cases, ForkExchangeFolder exchange) {
        exchange.send(new ForkExchangeFolder.Orders(
                purpose,
                spec,
                wrappers.settings(),
                goldFolders.dataset().toString(),
                goldFolders.cache().toString(),
                goldFolders.out().toString(),
                cases,
                options.timeout().toMillis(),
                ForkEnvironment.properties()));
        JmhLauncher launcher = new JmhLauncher(purpose, options, exchange, folder, status);
        RunResult result = ForkEnvironment.withClassPath(
                agent instanceof InProcessAgent java && !java.isIsolated() ? java.classPath() : List.of(),
                exchange.folder(),
                () -> launcher.run(CaseToReplay.frames(cases, false), CaseToReplay.frames(cases, true)));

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
}
