package io.github.stbench.bridges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.run.AgentTimeouts;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.stream.StreamWrappers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Plays one case of the conformance dataset to a real child process. */
final class Bench {
    static final Path CONFORMANCE = Path.of(System.getProperty("conformance.dir"));
    static final Path DATASET = CONFORMANCE.resolve("official-layout");
    static final Path AGENTS = Path.of("src/test/resources/agents").toAbsolutePath();

    /** Seven frames; three questions follow step 4, and one comes at the end. */
    static final String CASE = "4d3ff510e1759a3c";

    final Path notes;
    final Path out;
    AgentTimeouts timeouts = AgentTimeouts.each(Duration.ofMinutes(1));
    String caseId = CASE;
    SandboxKind sandbox = SandboxKind.NONE;
    String python;

    Bench(Path temp) throws IOException {
        assumeTrue(
                System.getenv("CI") != null
                        || (!ExternalPrograms.WINDOWS
                                && ExternalPrograms.find("python3").isPresent()),
                "needs python3 and a Unix shell");
        notes = Files.createDirectories(temp.resolve("notes"));
        out = temp.resolve("out");
    }

    /** Uses the interpreter that a variable names, or else the first on the path. */
    void needPythonWith(String modules) {
        python = System.getenv().getOrDefault("STBENCH_TEST_PYTHON", "python3");
        assumeTrue(
                System.getenv("CI") != null
                        || CapturedCommand.run(List.of(python, "-c", "import " + modules))
                                .succeeded(),
                "needs " + modules + " in python3, or in the Python that STBENCH_TEST_PYTHON names");
    }

    void use(SandboxKind kind) {
        assumeTrue(
                kind == SandboxKind.NONE
                        || System.getenv("CI") != null
                        || ExternalPrograms.find("bwrap").isPresent(),
                "needs bwrap");
        sandbox = kind;
    }

    AgentUnderTest agent(String text) {
        return AgentResolver.resolve(
                new AgentSpec(
                        text, sandbox, python, null, List.of(), Map.of("NOTES", notes.toString()), ModelOptions.NONE),
                getClass().getClassLoader());
    }

    CaseResult.Played play(String system) throws InterruptedException {
        return play(agent(system));
    }

    CaseResult.Played play(AgentUnderTest agent) throws InterruptedException {
        return (CaseResult.Played)
                Run.single(plan(agent, info -> info.id().equals(caseId)), new CaseFolder(out), RunListener.DEAF);
    }

    RunResults playEveryCase(String system) throws InterruptedException {
        try (RunFolder folder = RunFolder.open(out);
                Run run = Run.start(plan(agent(system), info -> true), folder, RunListener.DEAF)) {
            return run.finish().results();
        }
    }

    private RunPlan plan(AgentUnderTest agent, Predicate<CaseInfo> wanted) {
        RunPlan plan = new RunPlan(
                agent,
                new GoldFolders(DATASET, DATASET, out),
                Dataset.open(DATASET),
                CaseIndex.read(DATASET).stream().filter(wanted).toList(),
                new CaseOptions(StreamWrappers.NONE, 1, timeouts),
                SchedulingOptions.inTurn(false));
        agent.preflight(plan.goldFolders());
        return plan;
    }

    /** A killed orphan may linger unreaped, without a command; only what still runs counts. */
    void assertNoProcessIsLeft() throws IOException {
        assertThat(ProcessHandle.current().descendants()).isEmpty();
        Path pids = notes.resolve("pids");
        for (String pid : Files.exists(pids) ? Files.readAllLines(pids) : List.<String>of()) {
            assertThat(ProcessHandle.of(Long.parseLong(pid))
                            .flatMap(process -> process.info().command()))
                    .as("process %s", pid)
                    .isEmpty();
        }
    }
}
