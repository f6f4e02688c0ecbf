package io.github.stbench.junit.engine;

import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.run.SpendCap;
import io.github.stbench.core.suite.LogLineProgress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.junit.config.BenchmarkConfiguration;
import io.github.stbench.report.ReportWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Plays a run beside a class's own, in a folder under its {@code others}. */
public final class SideRun {
    private SideRun() {}

    public static Played play(
            BenchmarkConfiguration configuration, AgentUnderTest agent, CaseOptions options, String folderName) {
        List<CaseInfo> cases = configuration.cases().selected();
        Optional<SpendCap> cap = configuration.budget().cap(configuration, cases);
        agent.preflight(configuration.goldFolders());
        Suite suite = configuration.cases().suite();
        options.prepare(suite, cases, new LogLineProgress(System.out::println));
        Dataset dataset = suite.dataset();
        var schedule = new SchedulingOptions(
                configuration.workers(), false, cap, configuration.cases().shard());
        RunPlan plan = new RunPlan(agent, configuration.goldFolders(), dataset, cases, options, schedule);
        try (RunFolder folder = RunFolder.open(
                        configuration.out().resolve(ClassRunFolders.OTHERS).resolve(folderName));
                Run run = Run.start(plan, folder, RunListener.DEAF)) {
            RunResults results = run.finish().results();
            new ReportWriter(folder, dataset).write(results, List.of());
            List<CaseResult> played = new ArrayList<>();
            for (CaseInfo info : cases) {
                played.add(run.await(info));
            }
            return new Played(new ScoredRun(played, dataset.weights(), folder.path()), results);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        }
    }

    public record Played(ScoredRun run, RunResults results) {
        /** Throws with the agent's own stack trace, if it broke. */
        public List<GradedQuestion> soundQuestions() {
            for (CaseResult result : run.cases()) {
                Stream<Throwable> ending =
                        result instanceof CaseResult.Played own ? own.ending().stream() : Stream.empty();
                Stream.concat(ending, result.questions().stream().flatMap(question -> question.fault().stream()))
                        .findFirst()
                        .ifPresent(fault -> {
                            throw TestFailures.agentBroke(
                                    "case " + result.info().id(), fault);
                        });
            }
            return run.finishedQuestions("in " + run.folder());
        }
    }
}
