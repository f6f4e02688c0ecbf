package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.scores;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class InterruptedRunsIT {
    private static final String EVAL = "eval agent/agent.py:Guesser --data data --local ";

    private Jar jar;
    private Path notes;

    @BeforeEach
    void copy(@TempDir Path folder) throws IOException {
        Fixtures.needs("python3");
        jar = new Jar(folder);
        jar.copyAgent("guesser", "agent");
        notes = Files.createDirectory(folder.resolve("notes"));
    }

    @Test
    void oneWorkerEightWorkersThreeShardsAndARunKilledTwiceAllAgree() throws Exception {
        jar.run(EVAL + "--out one").with(ExitCode.DONE);
        jar.run(EVAL + "--out eight --workers 8").with(ExitCode.DONE);
        for (int shard = 1; shard <= 3; shard++) {
            jar.run(EVAL + "--out part" + shard + " --shard " + shard + "/3").with(ExitCode.DONE);
        }
        jar.run("merge part1 part2 part3 --out merged").with(ExitCode.DONE);

        for (int start : new int[] {3, 6}) {
            holdAtStart(start).process().destroyForcibly().waitFor();
            Files.delete(notes.resolve("hold-" + start));
        }
        assertThat(jar.run(EVAL + "--out held --mount NOTES=notes")
                        .with(ExitCode.DONE)
                        .out())
                .contains("keeping 4 finished cases");

        assertThat(starts()).as("seven cases, and the two that were cut off").hasSize(7 + 2);
        assertThat(Stream.of("eight", "merged", "held").map(run -> scores(jar.folder.resolve(run))))
                .containsOnly(scores(jar.folder.resolve("one")));
    }

    @Test
    void aSecondRunIsRefusedAndAnInterruptKeepsWhatIsDoneAndLeavesNothingRunning() throws Exception {
        Jar.Running first = holdAtStart(3);
        jar.run(EVAL + "--out held").isRefused("another run is writing to this folder");

        first.process().destroy();

        assertThat(first.exit().with(ExitCode.PARTIAL).err()).contains("interrupted; 2 finished cases kept");
        assertThat(jar.folder.resolve("held/results.md")).content().contains("partial: 2 of 7");
        assertThat(starts()).noneMatch(InterruptedRunsIT::isRunning);
        assertThat(Disk.list(jar.folder.resolve("tmp"))).hasSize(1);
    }

    @Test
    void aHungAgentEndsItselfAfterItsHarnessIsKilled() throws Exception {
        holdAtStart(1).process().destroyForcibly().waitFor();
        assertThat(starts()).anyMatch(InterruptedRunsIT::isRunning);
        Jar.await("the agent is gone", () -> starts().stream().noneMatch(InterruptedRunsIT::isRunning));
    }

    private Jar.Running holdAtStart(int start) throws Exception {
        Files.createFile(notes.resolve("hold-" + start));
        Jar.Running running = jar.start(EVAL + "--out held --mount NOTES=notes");
        Jar.await("case " + start + " has started", () -> starts().size() == start);
        return running;
    }

    private List<String> starts() throws IOException {
        return Files.exists(notes.resolve("starts")) ? Files.readAllLines(notes.resolve("starts")) : List.of();
    }

    /** An orphan may linger unreaped, without a command. */
    private static boolean isRunning(String pid) {
        return ProcessHandle.of(Long.parseLong(pid))
                .flatMap(process -> process.info().command())
                .isPresent();
    }
}
