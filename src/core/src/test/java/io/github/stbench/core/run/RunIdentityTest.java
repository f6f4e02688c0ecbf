package io.github.stbench.core.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.Conformance;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.baseline.BaselineFile;
import io.github.stbench.core.baseline.BaselineGate;
import io.github.stbench.core.baseline.BaselineTolerance;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.ComparableRuns;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.ShardMerger;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.stream.CaseStream;
import io.github.stbench.core.stream.StreamWrapper;
import io.github.stbench.core.stream.StreamWrappers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A wrapper and a parameter that the product has never heard of reach every use of a run's identity. */
class RunIdentityTest {
    private static final String MISMATCH = "the fog differs: \"thick\" and \"thin\"";
    private static final List<CaseInfo> CASES = CaseIndex.read(Conformance.DATASET);

    @TempDir
    Path temp;

    private AgentUnderTest agent = new Tuned(Map.of());

    private record Fog(String density) implements StreamWrapper {
        @Override
        public Map<String, String> settings() {
            return Map.of("fog", density);
        }

        @Override
        public CaseStream wrap(CaseStream inner, long seed) {
            return inner;
        }
    }

    private record Tuned(Map<String, String> parameters) implements AgentUnderTest {
        @Override
        public String name() {
            return "tuned";
        }

        @Override
        public Hosting kind() {
            return Hosting.BUILT_IN;
        }

        @Override
        public String sandbox() {
            return "none";
        }

        @Override
        public String code() {
            return "unchanged";
        }

        @Override
        public Launched launch(GoldFolders goldFolders) throws Exception {
            return new InProcessAgent(TestAgents.Guesser.class).launch(goldFolders);
        }
    }

    @Test
    void resultsAndSummariesRecordIt() throws Exception {
        agent = new Tuned(Map.of("cell", "0.05"));

        StoredRun run = run("a", CASES, new Fog("thick"));

        assertThat(run.results().identity().stream().changes()).containsExactly(Map.entry("fog", "thick"));
        assertThat(run.results().identity().agent().parameters()).containsExactly(Map.entry("cell", "0.05"));
        assertThat(StoredRun.ofSingleCase(run.caseFolder(Conformance.SHORT_CASE).path())
                        .orElseThrow()
                        .results()
                        .identity())
                .isEqualTo(run.results().identity());
    }

    @Test
    void resumingNeedsTheSame() throws Exception {
        run("a", CASES.subList(0, 1), new Fog("thick"));

        assertThatThrownBy(() -> run("a", CASES, new Fog("thin"))).hasMessageContaining(MISMATCH);
        assertThatThrownBy(() -> run("a", CASES)).hasMessageContaining("the fog differs: \"thick\" and \"default\"");
        assertThat(run("a", CASES, new Fog("thick")).results().partial()).isFalse();
    }

    @Test
    void aMismatchNamesAllThatDiffers() throws Exception {
        agent = new Tuned(Map.of("cell", "0.05"));
        run("a", CASES, new Fog("thick"));
        agent = new Tuned(Map.of("cell", "0.1"));

        assertThatThrownBy(() -> run("a", CASES, new Fog("thin")))
                .hasMessageContaining("the cell differs: \"0.05\" and \"0.1\"; " + MISMATCH);
    }

    @Test
    void mergingNeedsTheSameAndKeepsIt() throws Exception {
        StoredRun first = run("a", CASES.subList(0, 1), new Fog("thick"));
        StoredRun alike = run("b", CASES.subList(1, 2), new Fog("thick"));
        StoredRun other = run("c", CASES.subList(1, 2), new Fog("thin"));

        assertThatThrownBy(() -> new ShardMerger(List.of(first, other))).hasMessageContaining(MISMATCH);
        try (RunFolder whole = RunFolder.open(temp.resolve("whole"))) {
            assertThat(new ShardMerger(List.of(first, alike)).writeTo(whole).identity())
                    .isEqualTo(first.results().identity());
        }
    }

    @Test
    void comparingCountsItAsTheOneChange() throws Exception {
        RunResults thick = run("a", CASES, new Fog("thick")).results();
        RunResults thin = run("b", CASES, new Fog("thin")).results();
        agent = new Tuned(Map.of("cell", "0.1", "range", "4"));
        RunResults tunedInThick = run("c", CASES, new Fog("thick")).results();
        RunResults tunedInThin = run("d", CASES, new Fog("thin")).results();

        assertThat(ComparableRuns.of(List.of(thick, thin, tunedInThick)).runs()).hasSize(3);
        assertThatThrownBy(() -> ComparableRuns.of(List.of(thick, tunedInThin)))
                .hasMessage("B differs from A in agent and fog; change one at a time");
    }

    @Test
    void aBaselineNeedsTheSameStreamButNotTheSameAgent() throws Exception {
        BaselineGate gate = new BaselineGate(
                new BaselineFile(temp.resolve("baseline.jsonl")), new BaselineTolerance(0, true), "record");
        StoredRun recorded = run("a", CASES, new Fog("thick"));
        gate.record(scored(recorded), recorded.results().identity());
        agent = new Tuned(Map.of("cell", "0.1"));
        StoredRun alike = run("b", CASES, new Fog("thick"));
        StoredRun other = run("c", CASES, new Fog("thin"));

        assertThat(gate.judge(scored(alike), alike.results().identity(), true).status())
                .isEqualTo(GateVerdict.VerdictStatus.PASSED);
        GateVerdict refused = gate.judge(scored(other), other.results().identity(), true);
        assertThat(refused.status()).isEqualTo(GateVerdict.VerdictStatus.FAILED);
        assertThat(refused.message()).contains(MISMATCH);
    }

    /** As it is read back from its folder. */
    private StoredRun run(String name, List<CaseInfo> cases, StreamWrapper... wrappers) throws InterruptedException {
        RunPlan plan = new RunPlan(
                agent,
                new GoldFolders(Conformance.DATASET, temp, temp),
                Dataset.open(Conformance.DATASET),
                cases,
                new CaseOptions(new StreamWrappers(List.of(wrappers)), 1, AgentTimeouts.PROTOCOL),
                SchedulingOptions.inTurn(true));
        try (RunFolder folder = RunFolder.open(temp.resolve(name));
                Run run = Run.start(plan, folder, RunListener.DEAF)) {
            run.finish();
        }
        return StoredRun.open(temp.resolve(name));
    }

    private static ScoredRun scored(StoredRun run) {
        return new ScoredRun(run.cases(), run.results().weights(), run.folder());
    }
}
