package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.trial.StoredTrial;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EpisodesCommandTest {
    @TempDir
    Path temp;

    @Test
    void everyBrainPlaysEverySelectedTaskAndAFailedTaskIsNoError() {
        Fixtures.Exited exited = episodes("oracle STOP --tasks bakeoff --only 9,10 --mode Vision --timeout 500");

        assertThat(exited.with(ExitCode.DONE).out())
                .contains("oracle on 09-go passed", "stop on 09-go failed: the robot is 5.39 m from (6.0, 3.0)");
        assertThat(StoredTrial.readAll(temp.resolve("out")))
                .hasSize(4)
                .allMatch(trial -> trial.config().observationMode() == ObservationMode.VISION)
                .allMatch(trial -> trial.config().agentTimeoutS() == 500);
    }

    @Test
    void aDryRunListsTheTasksAndWritesNothing() {
        assertThat(episodes("noop --tasks matrix --tier easy --only navigate,fetch --seed 3 --dry-run")
                        .with(ExitCode.DONE)
                        .out())
                .contains("navigate-easy (easy, state, 400 steps): Go to (", "fetch-easy", "1 brain on 2 tasks");
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void anUnscoredTrialExitsWith1() {
        Fixtures.needs("sh");
        Path task = temp.resolve("task.json");
        Disk.write(task, """
                {"format": 1, "instruction": "Wait.", "checks": [{"check": "verify", "command": "no-such-program"}]}""");

        Fixtures.Exited exited =
                stbench("episodes", "stop", "--tasks", task, "--no-recording", "--out", temp.resolve("trials"));

        assertThat(exited.with(ExitCode.PARTIAL).err()).contains("1 trial unscored");
        assertThat(exited.out()).contains("the verify command could not run");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            oracel --tasks bakeoff                       | did you mean oracle?
            java.lang.String --tasks bakeoff             | is not a class that implements
            exec: --tasks bakeoff                        | exec: needs a command
            stop Stop --tasks bakeoff                    | a brain is named twice
            stop                                         | --tasks
            stop --tasks bakeoff --only 1 --tier hard    | no task of bakeoff is selected
            stop --tasks bakeoff --only ,                | there is no task
            stop --tasks bakeoff --seed 2                | --seed draws only the matrix
            stop --tasks bakeoff --timeout NaN           | --timeout takes seconds above 0
            stop --tasks bakeoff --env KEY=secret        | KEY=... is none
            """)
    void whatCannotRunIsRefusedBeforeAnythingIsWritten(String words, String why) {
        episodes(words).isRefused(why);

        assertThat(temp).isEmptyDirectory();
    }

    private Fixtures.Exited episodes(String words) {
        return stbench(Stream.concat(
                        Stream.of(("episodes " + words).split(" ")),
                        Stream.of("--no-recording", "--out", temp.resolve("out")))
                .toArray());
    }
}
