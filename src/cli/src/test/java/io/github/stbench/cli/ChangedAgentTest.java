package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.needs;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run is never resumed by, or handed out for, another agent. */
class ChangedAgentTest {
    private static final String AGENT = """
            import pathlib
            from system_shim import System
            class Agent(System):
                def observe(self, steps): pass
                def answer(self, question): return {"type": "unknown"}
            """;
    private static final String PROGRAM = """
            import json, sys
            import helper
            for request in map(json.loads, sys.stdin):
                answers = [{"qid": question["qid"], "answer": helper.ANSWER} for question in request.get("questions", [])]
                print(json.dumps({"ok": True, "usage": {}, "answers": answers}), flush=True)
            """;
    private static final String BOTH_CASES = CASE + ",edb473f9967a6ec3";

    @TempDir
    Path temp;

    private Path folder;
    private List<Object> system;

    @BeforeEach
    void writeAgent() {
        needs("python3");
        folder = temp.resolve("agent");
        Disk.write(folder.resolve("agent.py"), AGENT);
        Disk.write(folder.resolve("weights.bin"), "1");
        Disk.write(folder.resolve("prompts/system.txt"), "1");
        system = List.of(folder.resolve("agent.py") + ":Agent", "--local");
    }

    @ParameterizedTest
    @CsvSource({
        "weights.bin, the file weights.bin has changed",
        "prompts/added.txt, the file prompts has changed",
        "tuned.safetensors, the list of model and settings files has changed"
    })
    void aFileBesideTheAgent(String file, String complaint) {
        eval(CASE).with(ExitCode.DONE);
        Disk.write(folder.resolve(file), "2");
        evalMore().isRefused(complaint);
    }

    @Test
    void aMountCountsByItsContentAndNotItsPlace() {
        Stream.of("one", "copy").forEach(name -> Disk.write(temp.resolve(name + "/weights"), "1"));
        Disk.write(temp.resolve("two/weights"), "2");
        eval(CASE, "--mount", "MODELS=" + temp.resolve("one")).with(ExitCode.DONE);

        eval(CASE, "--mount", "MODELS=" + temp.resolve("two")).isRefused("the mount MODELS has changed");
        eval(CASE).isRefused("the mount MODELS has changed");
        eval(CASE, "--mount", "MODELS=" + temp.resolve("copy")).with(ExitCode.DONE);
    }

    @Test
    void anUnchangedAgentsFinishedRunIsShownAsAnEarlierOne() {
        assertThat(eval(CASE).with(ExitCode.DONE).out()).doesNotContain("Nothing was played");
        Disk.write(folder.resolve("README.md"), "notes");
        Disk.write(folder.resolve("eval.log"), "output");
        assertThat(eval(CASE).with(ExitCode.DONE).out().strip().lines())
                .last(InstanceOfAssertFactories.STRING)
                .startsWith("Nothing was played");
    }

    @Test
    void whatTheAgentWritesBesideItselfDoesNotKeepItsRunFromGoingOn() {
        Disk.write(folder.resolve("trace.csv"), "");
        Disk.write(
                folder.resolve("agent.py"),
                AGENT + "with pathlib.Path(__file__).with_name('trace.csv').open('a') as f: f.write('x')");
        eval(CASE).with(ExitCode.DONE);

        eval(CASE).isRefused("the file trace.csv changed during the run");
        assertThat(evalMore().with(ExitCode.DONE).out()).contains("keeping 1 finished case");
    }

    @Test
    void aCommandGoesOnUntilAModuleChangesButItsFinishedRunIsNeverHandedOut() {
        Disk.write(folder.resolve("main.py"), PROGRAM);
        Disk.write(folder.resolve("helper.py"), "ANSWER = {'type': 'unknown'}");
        system = List.of("exec:python3 " + folder.resolve("main.py"));
        eval(CASE).with(ExitCode.DONE);

        eval(CASE).isRefused("nothing tells whether the agent is still the same");
        evalMore().with(ExitCode.DONE);
        Disk.write(folder.resolve("helper.py"), "ANSWER = {'type': 'number', 'value': 1}");
        evalMore().isRefused("the file helper.py has changed");
    }

    @Test
    void shardsWithOtherWeightsDoNotMerge() {
        for (int shard = 1; shard <= 2; shard++) {
            Disk.write(folder.resolve("weights.bin"), "trained " + shard + " times");
            eval(BOTH_CASES, "--shard", shard + "/2", "--out", temp.resolve("part" + shard))
                    .with(ExitCode.DONE);
        }
        stbench("merge", temp.resolve("part1"), temp.resolve("part2"), "--out", temp.resolve("whole"))
                .isRefused("the file weights.bin has changed");
    }

    private Fixtures.Exited evalMore() {
        return eval(BOTH_CASES);
    }

    private Fixtures.Exited eval(String caseIds, Object... more) {
        return stbench(Stream.of(
                        List.of("eval"),
                        system,
                        List.of("--data", Fixtures.DATASET, "--out", temp.resolve("run"), "--cases", caseIds),
                        List.of(more))
                .flatMap(List::stream)
                .toArray());
    }
}
