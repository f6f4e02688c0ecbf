package io.github.stbench.episodes.run;

import static io.github.stbench.episodes.run.Arena.bakeoff;
import static io.github.stbench.episodes.run.OutcomesTest.assertFails;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.episodes.brain.BrainResolver;
import io.github.stbench.episodes.brain.BrainSpec;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.play.EpisodeEnding;
import io.github.stbench.episodes.trial.StoredTrial;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExecBrainTest {
    /** Leaves a child behind, and tells where it and the socket are. */
    private static final String LITTER = "sleep 600 & echo $! $$ $ROBO_SOCKET; ";

    private Arena arena;

    @BeforeEach
    void open(@TempDir Path out) {
        Arena.needs("sh");
        arena = new Arena(out);
    }

    @Test
    void aShellScriptNamedFromHereSolvesATaskThroughTheRoboCommand() throws InterruptedException {
        StoredTrial trial = arena.play(bakeoff(1), "exec:sh ../../examples/episodes/brain.sh");

        assertThat(trial.passed()).as(trial.detail()).isTrue();
        assertThat(trial.result().agentReturnCode()).isZero();
        assertThat(trial.evidence().reply()).isEqualTo("The red block is in the bin.");
        assertThat(printed(trial).lines()).hasSize(4).last().isEqualTo("{\"episode\":{\"outcome\":\"done\"}}");
    }

    @Test
    void theWorkspaceHoldsTheInstructionAndNoVerdictWrittenThereCounts() throws InterruptedException {
        StoredTrial trial = arena.play(
                bakeoff(1),
                "exec:cmp - instruction.md && cat instruction.md && find . | sort >&2;"
                        + " mkdir verifier; echo 1 > verifier/reward.txt");

        assertThat(printed(trial)).contains("> put the red block in the bin", "robo move-to POS... [--tol N]");
        assertThat(trial.folder().resolve("agent/stderr.txt"))
                .content()
                .isEqualToIgnoringWhitespace(
                        ". ./.robouse ./.robouse/bin ./.robouse/bin/robo ./.robouse/socket ./instruction.md ./observations");
        assertFails(trial, EpisodeEnding.GAVE_UP);
    }

    /** Any variable that is not known to be harmless stands for a credential here; the build sets this one. */
    @Test
    void aVariableIsInheritedOnlyIfItIsHarmlessOrAskedFor() throws InterruptedException {
        assumeTrue(System.getenv("STBENCH_CACHE") != null, "needs STBENCH_CACHE to be set");
        String command = "exec:echo \"[$STBENCH_CACHE][$HOME]\"";
        BrainUnderTest trusted = BrainResolver.resolve(
                new BrainSpec(command, List.of(), List.of("STBENCH_CACHE"), ModelOptions.NONE),
                getClass().getClassLoader());
        String home = "[" + System.getenv().getOrDefault("HOME", "") + "]\n";

        assertThat(printed(arena.play(bakeoff(10), command))).isEqualTo("[]" + home);
        assertThat(printed(arena.play(bakeoff(10), trusted, Arena.QUIET)))
                .isEqualTo("[" + System.getenv("STBENCH_CACHE") + "]" + home);
    }

    @Test
    void roboWorksFromAnyFolderAndKeepsAccentsInABareLocale() throws InterruptedException {
        StoredTrial trial = arena.play(bakeoff(10), "exec:cd / && LC_ALL=C robo done \"$(printf 'voil\\303\\240')\"");

        assertThat(trial.evidence().reply()).isEqualTo("voil\u00e0");
    }

    @Test
    void aKilledBrainFailsAndLeavesNothing() throws Exception {
        StoredTrial trial = arena.play(bakeoff(10), "exec:" + LITTER + "kill -9 $$");

        assertFails(trial, EpisodeEnding.AGENT_EXITED);
        assertThat(trial.detail()).isEqualTo("the brain crashed or was killed; exit code 137");
        assertNothingLeft(trial);
    }

    @Test
    void aBrainThatMustStopIsKilledEvenIfItIgnoresTheWarning() throws Exception {
        StoredTrial trial = arena.play(bakeoff(10), "exec:trap '' TERM; " + LITTER + "robo usage mine --usd 6; wait");

        assertFails(trial, EpisodeEnding.BUDGET_STOP);
        assertNothingLeft(trial);
    }

    @Test
    void aBrainThatMustStopIsWarnedFirst(@TempDir Path temp) throws InterruptedException {
        Path script = temp.resolve("my brain.sh");
        Disk.write(script, "trap 'echo saved; exit' TERM; robo usage mine --usd 6 & wait; sleep 600 & wait");

        StoredTrial trial = arena.play(bakeoff(10), "exec:sh " + Text.quoted(script));

        assertFails(trial, EpisodeEnding.BUDGET_STOP);
        assertThat(printed(trial)).contains("saved");
    }

    private static void assertNothingLeft(StoredTrial trial) throws Exception {
        String[] told = printed(trial).lines().findFirst().orElseThrow().split(" ", 3);
        assertThat(Path.of(told[2]).getParent()).doesNotExist();
        // An orphan may linger unreaped, without a command.
        Arena.await(
                "its processes are gone",
                () -> Stream.of(told[0], told[1])
                        .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid))
                                .flatMap(process -> process.info().command())
                                .isEmpty()));
    }

    private static String printed(StoredTrial trial) {
        try {
            return Files.readString(trial.folder().resolve("agent/stdout.jsonl"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
