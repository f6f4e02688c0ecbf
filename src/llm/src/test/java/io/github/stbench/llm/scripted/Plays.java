package io.github.stbench.llm.scripted;

import io.github.stbench.core.Sha256;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.run.AgentTimeouts;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.stream.StoredCaseStream;
import io.github.stbench.core.stream.StreamWrappers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Runs systems on the conformance dataset. */
public final class Plays {
    public static final Path DATASET = Path.of(System.getProperty("conformance.dir"), "official-layout");

    /** Seven frames; a distance, a heading and an offset are asked after step 4, and a place at the end. */
    public static final String CASE = "4d3ff510e1759a3c";

    /** For {@link #CASE}: the gold; unknown, where there is an answer; two that are malformed; unknown, which is the gold. */
    public static final List<String> ANSWERS = List.of(
            "{\"type\": \"number\", \"value\": 5}",
            Diligent.UNKNOWN,
            "{\"type\": \"offset\", \"ahead_m\": \"far\"}",
            "{\"type\": \"number\", \"value\": 3}",
            Diligent.UNKNOWN);

    public static final List<Double> SCORES = List.of(1.0, 0.0, -1.0, 1.0);

    private Plays() {}

    public static AgentUnderTest agent(String text, ModelOptions options) {
        return AgentResolver.resolve(
                new AgentSpec(text, null, null, null, List.of(), Map.of(), options), Plays.class.getClassLoader());
    }

    public static CaseInfo info() {
        return CaseIndex.read(DATASET).stream()
                .filter(info -> info.id().equals(CASE))
                .findFirst()
                .orElseThrow();
    }

    public static RunPlan plan(
            AgentUnderTest agent,
            Path dataset,
            List<CaseInfo> cases,
            StreamWrappers options,
            Duration timeout,
            Path out) {
        return new RunPlan(
                agent,
                new GoldFolders(dataset, dataset, out),
                Dataset.open(dataset),
                cases,
                new CaseOptions(
                        options, 1, new AgentTimeouts(Duration.ofMinutes(2), timeout, timeout, Duration.ofHours(1))),
                SchedulingOptions.inTurn(true));
    }

    /** Plays {@link #CASE}. */
    public static CaseResult play(AgentUnderTest agent, Duration timeout, Path out) throws InterruptedException {
        return Run.single(
                plan(agent, DATASET, List.of(info()), StreamWrappers.NONE, timeout, out),
                new CaseFolder(out),
                RunListener.DEAF);
    }

    public static List<Double> scores(CaseResult result) {
        return result.questions().stream()
                .map(question -> question.row().score())
                .toList();
    }

    /** The hashes of the frames of {@link #CASE}, in order. */
    public static List<String> pictures() {
        return StoredCaseStream.of(Case.read(DATASET, info())).frames().stream()
                .map(frame -> Sha256.hexOf(frame.jpeg()))
                .toList();
    }
}
